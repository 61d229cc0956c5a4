#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "platform/geometry.hpp"

namespace sortie::platform {

/// Where the pointer is said to be while it is outside the window.
constexpr Vec2 nowhere{-10'000, -10'000};

enum class Device : std::uint8_t { mouse, keyboard, gamepad };

struct PointerMoved {
    Vec2 at;
    bool is_dragging = false;  ///< The middle or the right button is held.
    bool is_by_touch = false;
    int pinch = 0;  ///< 1 if two fingers have spread by another step, and -1 if they have closed.
};

struct Clicked {
    Vec2 at;
};
struct ClickEnded {};
struct RightClicked {
    bool is_by_touch = false;
};

struct Tapped {
    Vec2 at;
};

/// A finger that came down at `start` has slid a little further.
struct Swiped {
    Vec2 start;
    Vec2 from;
    Vec2 to;
};

struct Scrolled {
    int rows = 0;  ///< Downward.
};

/// A key, or a pad's button, trigger or push of the right stick, went down or came up.
struct Keyed {
    Device device = Device::keyboard;
    std::string name;
    bool is_down = true;
    /// What the keyboard's layout calls the key, and what it typed, such as `=` for Shift+0 in
    /// German. The first of these that is bound to something takes the place of `name`.
    std::vector<std::string> aliases = {};
};

/// A pad's left stick, each axis from -1 to 1.
struct StickMoved {
    Vec2 tilt;
};

struct PadPlugged {
    bool is_in = true;
};

/// The window was resized, uncovered or shown, and must be drawn again.
struct Exposed {};
struct CloseRequested {};

using Input = std::variant<PointerMoved, Clicked, ClickEnded, RightClicked, Tapped, Swiped,
                           Scrolled, Keyed, StickMoved, PadPlugged, Exposed, CloseRequested>;

// Whether a `Keyed` can have this name, in any letter case.
bool is_key_name(std::string_view name);
bool is_button_name(std::string_view name);

}  // namespace sortie::platform
