#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "platform/window.hpp"

namespace sortie::platform {

/// In a smaller window everything is drawn smaller, so that there are always this many units.
constexpr Vec2 least_gui_size{720, 480};

/// How much larger than usual to draw on a display of so many points. `dpi` is 0 if it is unknown.
float display_scale(Vec2 points, float dpi);

/// Dear ImGui in a window, which must outlive it. Its coordinates are logical units that, unlike
/// the game's, keep their size as the window grows.
class ImGuiLayer {
public:
    explicit ImGuiLayer(Window& window);
    ~ImGuiLayer();
    ImGuiLayer(const ImGuiLayer&) = delete;
    ImGuiLayer& operator=(const ImGuiLayer&) = delete;

    /// Adds one of the program's fonts. ImGui numbers them in this order, and all come before the
    /// first frame.
    void add_font(Font font);

    /// The user's factor on the scale of the display that the window is on.
    float zoom = 1;
    /// The pixels to a unit that a zoom would give.
    float scale_at(float wanted_zoom) const;

    /// Gives ImGui as much input as it can take in one frame, and returns that as the game would
    /// get it.
    std::vector<Input> take_input();
    void begin_frame(float seconds);

    /// Paints at this point of the current ImGui window's drawing, once the frame is drawn.
    void paint(std::function<void(Canvas&)> painter);

    /// The same for one picture. Unlike `paint`, it keeps its place beside a guest.
    void picture(std::string name, const Rect& area, const ImageStyle& style = {});

    /// Draws the frame. If there is a `guest`, it first draws in the window's view.
    void draw(const std::function<void(Canvas&)>& guest = {});

    /// From ImGui's coordinates to those that `Window::set_view` takes.
    Rect in_pixels(const Rect& area) const;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace sortie::platform
