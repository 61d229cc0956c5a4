#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "platform/canvas.hpp"
#include "platform/input.hpp"
#include "sortie/parts/result.hpp"

struct SDL_Window;
union SDL_Event;

namespace sortie::platform {

/// Screens are laid out for at least this many logical units, whatever the window's pixels.
constexpr Vec2 least_logical_size{1280, 720};
/// In a window that is too small for that, such as a phone's, they have this many, either way up.
constexpr Vec2 least_compact_size{640, 360};

/// The codes of the system's or the browser's languages, the most wanted first.
std::vector<std::string> preferred_languages();

/// In a box of its own, for a player who has no terminal. It waits until that is closed.
void show_error(const std::string& title, const std::string& text);

/// A resizable window. Only one may be open at a time.
class Window {
public:
    /// Fails with `no-display` where there is none, unless `SDL_VIDEODRIVER` asks for a dummy.
    static Result<std::unique_ptr<Window>> open(const char* title, std::string_view icon);
    /// One of so many pixels that is never shown. It needs no display.
    static Result<std::unique_ptr<Window>> open_hidden(int width, int height);
    ~Window();
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;

    /// In logical units.
    Vec2 size() const;
    /// Keeps the game to this part of the window, in pixels, as if that were all of it.
    void set_view(const std::optional<Rect>& pixels);
    bool is_minimised() const;
    void set_title(const std::string& title);
    void set_icon(std::string_view picture);
    void set_full_screen(bool is_on);
    static void show_pointer(bool is_shown);

    /// Looks for pads, now and from now on. That can be slow, so it waits to be asked.
    static void listen_for_pads();
    /// The next input that is waiting, with positions in logical units.
    std::optional<Input> poll();
    /// The paths of those that were dropped on it, among the events that it has read.
    std::vector<std::string> take_dropped_files();

    Canvas& begin_frame();
    void show_frame();
    /// The frame that has been drawn and not yet shown, as a PNG file's bytes.
    Result<std::string> png() const;

    /// Waits until the next frame is due or, at rest, for a while unless input comes. Returns the
    /// seconds since it last returned.
    float wait(bool is_at_rest);

private:
    friend class ImGuiLayer;
    struct Parts;

    Window();
    std::optional<Error> attach_renderer(unsigned flags);
    float pixels_per_unit() const;
    float pixels_per_point() const;
    Vec2 pixels() const;
    Rect view() const;
    std::optional<Input> read(const SDL_Event& event);
    Canvas& begin_frame(float pixels_per_unit);
    SDL_Window* handle() const;
    SDL_Renderer* renderer() const;

    std::unique_ptr<Parts> parts_;
};

}  // namespace sortie::platform
