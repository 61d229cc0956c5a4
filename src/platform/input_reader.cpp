#include "platform/input_reader.hpp"

#include <utility>

#include "base/text.hpp"

namespace sortie::platform {
namespace {

/// The names of the two ends of each axis from the right stick's on.
constexpr std::array<std::array<std::string_view, 2>, 4> axis_buttons{
    {{"rightstickleft", "rightstickright"},
     {"rightstickup", "rightstickdown"},
     {"lefttrigger", "lefttrigger"},
     {"righttrigger", "righttrigger"}}};

std::optional<Input> read_button(const SDL_ControllerButtonEvent& event) {
    const char* name =
        SDL_GameControllerGetStringForButton(static_cast<SDL_GameControllerButton>(event.button));
    if (name == nullptr) return std::nullopt;
    return Keyed{Device::gamepad, name, event.state == SDL_PRESSED};
}

Vec2 scaled_point(int x, int y, float scale) {
    return Vec2{static_cast<float>(x), static_cast<float>(y)} * scale;
}

/// SDL works the mouse with the first finger, which the editor's panels rely on.
bool is_made_from_touch(const SDL_Event& event) {
    if (event.type == SDL_MOUSEMOTION) return event.motion.which == SDL_TOUCH_MOUSEID;
    return (event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP) &&
           event.button.which == SDL_TOUCH_MOUSEID;
}

}  // namespace

bool is_button_name(std::string_view name) {
    const std::string word = folded(name);
    for (const auto& ends : axis_buttons) {
        if (word == ends[0] || word == ends[1]) return true;
    }
    return SDL_GameControllerGetButtonFromString(word.c_str()) != SDL_CONTROLLER_BUTTON_INVALID;
}

std::optional<Input> InputReader::read(const SDL_Event& event, float units_per_point,
                                       Vec2 window_units) {
    if (is_made_from_touch(event)) return std::nullopt;
    switch (event.type) {
        case SDL_QUIT: return CloseRequested{};
        case SDL_WINDOWEVENT:
            return event.window.event == SDL_WINDOWEVENT_LEAVE ? Input(PointerMoved{nowhere})
                                                               : Exposed{};
        case SDL_MOUSEMOTION: return read_motion(event.motion, units_per_point);
        case SDL_MOUSEBUTTONDOWN:
        case SDL_MOUSEBUTTONUP: return read_click(event.button, units_per_point);
        case SDL_MOUSEWHEEL: return Scrolled{-event.wheel.y};
        case SDL_FINGERDOWN:
        case SDL_FINGERMOTION:
        case SDL_FINGERUP: return read_finger(event.tfinger, window_units);
        case SDL_KEYDOWN:
        case SDL_KEYUP: return keyboard_.read(event.key);
        case SDL_CONTROLLERBUTTONDOWN:
        case SDL_CONTROLLERBUTTONUP: return read_button(event.cbutton);
        case SDL_CONTROLLERAXISMOTION: return read_axis(event.caxis);
        case SDL_CONTROLLERDEVICEADDED: return plug_in(event.cdevice.which);
        case SDL_CONTROLLERDEVICEREMOVED:
            if (pads_.erase(event.cdevice.which) == 0) return std::nullopt;
            pushes_ = {};
            tilt_ = {};
            return PadPlugged{false};
        default: return std::nullopt;
    }
}

Input InputReader::read_motion(const SDL_MouseMotionEvent& event, float scale) {
    constexpr float longest_click = 6;
    const Vec2 at = scaled_point(event.x, event.y, scale);
    if (right_click_ && (at - *right_click_).length() > longest_click) right_click_.reset();
    return PointerMoved{at, (event.state & (SDL_BUTTON_MMASK | SDL_BUTTON_RMASK)) != 0};
}

std::optional<Input> InputReader::read_click(const SDL_MouseButtonEvent& event, float scale) {
    const bool is_down = event.state == SDL_PRESSED;
    const Vec2 at = scaled_point(event.x, event.y, scale);
    if (event.button == SDL_BUTTON_LEFT) return is_down ? Input(Clicked{at}) : ClickEnded{};
    if (event.button != SDL_BUTTON_RIGHT) return std::nullopt;
    // The right button also drags, so only letting it go tells that it was a click.
    const auto pressed = std::exchange(right_click_, is_down ? std::optional(at) : std::nullopt);
    return pressed && !is_down ? std::optional<Input>(RightClicked{}) : std::nullopt;
}

std::optional<Input> InputReader::read_finger(const SDL_TouchFingerEvent& event,
                                              Vec2 window_units) {
    // A trackpad reports its fingers too, and works the mouse with them.
    const SDL_TouchDeviceType kind = SDL_GetTouchDeviceType(event.touchId);
    if (kind == SDL_TOUCH_DEVICE_INDIRECT_ABSOLUTE || kind == SDL_TOUCH_DEVICE_INDIRECT_RELATIVE)
        return std::nullopt;
    const Vec2 at{event.x * window_units.x, event.y * window_units.y};
    if (event.type == SDL_FINGERDOWN) return fingers_.press(event.fingerId, at);
    if (event.type == SDL_FINGERMOTION) return fingers_.move(event.fingerId, at);
    return fingers_.lift(event.fingerId);
}

std::optional<Input> InputReader::plug_in(int index) {
    const SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(index);
    SDL_GameController* pad = pads_.contains(id) ? nullptr : SDL_GameControllerOpen(index);
    if (pad == nullptr) return std::nullopt;
    pads_[id].reset(pad);
    return PadPlugged{true};
}

std::optional<Input> InputReader::read_axis(const SDL_ControllerAxisEvent& event) {
    const auto axis = static_cast<SDL_GameControllerAxis>(event.axis);
    const float value = std::max(static_cast<float>(event.value) / SDL_JOYSTICK_AXIS_MAX, -1.0F);
    if (axis == SDL_CONTROLLER_AXIS_LEFTX || axis == SDL_CONTROLLER_AXIS_LEFTY) {
        (axis == SDL_CONTROLLER_AXIS_LEFTX ? tilt_.x : tilt_.y) = value;
        return StickMoved{tilt_};
    }
    const auto index = static_cast<std::size_t>(axis - SDL_CONTROLLER_AXIS_RIGHTX);
    if (index >= axis_buttons.size()) return std::nullopt;
    int& push = pushes_[index];
    const int held = push;
    // Two thresholds, so that one that rests near either does not chatter.
    if (held != 0 && value * static_cast<float>(held) <= 0.3F) push = 0;
    if (held == 0 && std::abs(value) > 0.6F) push = value > 0 ? 1 : -1;
    if (push == held) return std::nullopt;
    return Keyed{Device::gamepad, std::string(axis_buttons[index][held + push > 0 ? 1 : 0]),
                 push != 0};
}

}  // namespace sortie::platform
