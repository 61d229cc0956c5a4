#pragma once

#include <array>
#include <map>
#include <optional>

#include "platform/fingers.hpp"
#include "platform/input.hpp"
#include "platform/keyboard.hpp"
#include "platform/owned.hpp"

namespace sortie::platform {

/// Turns SDL's events into `Input`, and keeps every pad that is plugged in open.
class InputReader {
public:
    /// `units_per_point` takes the pointer's position into logical units.
    std::optional<Input> read(const SDL_Event& event, float units_per_point, Vec2 window_units);
    bool has_pad() const { return !pads_.empty(); }

private:
    std::optional<Input> plug_in(int index);
    Input read_motion(const SDL_MouseMotionEvent& event, float scale);
    std::optional<Input> read_click(const SDL_MouseButtonEvent& event, float scale);
    std::optional<Input> read_finger(const SDL_TouchFingerEvent& event, Vec2 window_units);
    std::optional<Input> read_axis(const SDL_ControllerAxisEvent& event);

    std::map<SDL_JoystickID, Owned<SDL_GameController, SDL_GameControllerClose>> pads_;
    std::array<int, 4> pushes_{};  ///< Of each axis that works as buttons: -1, 0 or 1.
    Vec2 tilt_;
    std::optional<Vec2> right_click_;  ///< Where it began, until it ends or becomes a drag.
    Fingers fingers_;
    Keyboard keyboard_;
};

}  // namespace sortie::platform
