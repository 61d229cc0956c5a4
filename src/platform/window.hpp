#pragma once

#include <memory>
#include <optional>

#include "core/result.hpp"
#include "platform/canvas.hpp"
#include "platform/input.hpp"

namespace sortie::platform {

/// Screens are laid out for at least this many logical units, whatever the window's pixels.
constexpr Vec2 least_logical_size{1280, 720};

/// A resizable window. Only one may be open at a time.
class Window {
public:
    /// Fails with `no-display` where there is none, unless `SDL_VIDEODRIVER` asks for a dummy.
    static Result<std::unique_ptr<Window>> open(const char* title, std::string_view icon);
    ~Window();
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;

    /// In logical units.
    Vec2 size() const;

    /// The next input that is waiting, with positions in logical units.
    std::optional<Input> poll();

    Canvas& begin_frame();
    /// Shows the frame, waits until the next one is due, and returns the seconds since the last.
    float end_frame();

private:
    struct Parts;

    Window();
    float pixels_per_unit() const;
    Vec2 to_logical(int x, int y) const;

    std::unique_ptr<Parts> parts_;
};

}  // namespace sortie::platform
