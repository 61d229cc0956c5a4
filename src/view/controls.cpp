#include "view/controls.hpp"

#include "base/overloaded.hpp"

namespace sortie {
namespace {

using platform::Vec2;

constexpr float first_repeat = 0.34F;
constexpr float next_repeat = 0.09F;
/// A shorter press is a tap, which moves a free cursor by one exact step.
constexpr float longest_tap = 0.18F;
constexpr float dead_zone = 0.2F;

/// In the order of `Command`.
constexpr std::array<Vec2, 4> directions{{{0, -1}, {0, 1}, {-1, 0}, {1, 0}}};

/// The quarters are turned a little clockwise, so that up and to the right, which is where north
/// lies on the board, counts as up.
Command direction_of(Vec2 tilt) {
    const Vec2 turned = platform::heading(tilt.angle() - platform::pi / 12);
    if (std::abs(turned.x) > std::abs(turned.y))
        return turned.x > 0 ? Command::right : Command::left;
    return turned.y > 0 ? Command::down : Command::up;
}

platform::Keyed as_bound(platform::Keyed key, const Bindings& keyboard) {
    const auto alias = std::find_if(key.aliases.begin(), key.aliases.end(), [&](const auto& name) {
        return keyboard.command_of(name).has_value();
    });
    if (alias != key.aliases.end()) key.name = *alias;
    return key;
}

}  // namespace

std::optional<Vec2> way_of(const Input& input) {
    const auto* command = std::get_if<Command>(&input);
    if (command == nullptr || *command > Command::right) return std::nullopt;
    return directions[static_cast<std::size_t>(*command)];
}

bool Controls::is_steering() const {
    return tilt_.length() > dead_zone ||
           std::any_of(is_held_.begin(), is_held_.begin() + directions.size(), std::identity());
}

void Controls::release_all() {
    is_held_ = {};
    tilt_ = {};
    stick_step_.reset();
    repeating_.reset();
}

std::optional<Input> Controls::translate(const platform::Input& input, InputMode input_mode) {
    using Meaning = std::optional<Input>;
    const auto by_mouse = [this](auto meaning, bool is_by_touch = false) -> Meaning {
        device_ = Device::mouse;
        is_touch_ = is_by_touch;
        idle_mouse_.reset();
        return meaning;
    };
    return visit_cases(
        input,
        [&](platform::PointerMoved moved) {
            const bool is_in_hand = device_ == Device::mouse && !is_touch_;
            return is_in_hand || moved.is_by_touch || has_really_moved(moved.at)
                       ? by_mouse(moved, moved.is_by_touch)
                       : std::nullopt;
        },
        [&](platform::Tapped) { return by_mouse(std::nullopt, true); },
        [&](const platform::Swiped&) { return by_mouse(std::nullopt, true); },
        [&](platform::Exposed) -> Meaning {
            idle_mouse_.reset();
            return std::nullopt;
        },
        [&](platform::Clicked click) { return by_mouse(click); },
        [](platform::ClickEnded end) -> Meaning { return end; },
        [&](platform::RightClicked click) { return by_mouse(Command::back, click.is_by_touch); },
        [](platform::Scrolled scroll) -> Meaning { return scroll; },
        [&](const platform::Keyed& key) {
            return read_key(as_bound(key, settings_.keyboard), input_mode);
        },
        [&](platform::StickMoved stick) { return read_stick(stick.tilt, input_mode); },
        [&](platform::PadPlugged pad) -> Meaning {
            if (!pad.is_in) release_all();
            if (!pad.is_in && device_ == Device::gamepad) device_ = Device::keyboard;
            return std::nullopt;
        },
        [](const auto&) -> Meaning { return std::nullopt; });
}

/// A window that opens or grows under a mouse reports a move too, and so does a nudged desk.
bool Controls::has_really_moved(Vec2 mouse) {
    if (mouse == platform::nowhere) return false;
    if (!idle_mouse_) idle_mouse_ = mouse;
    return (mouse - *idle_mouse_).length() > 6;
}

Command Controls::start_repeating(Command direction) {
    repeating_ = direction;
    until_repeat_ = first_repeat;
    return direction;
}

std::optional<Input> Controls::read_key(const platform::Keyed& key, InputMode input_mode) {
    if (input_mode == InputMode::raw) {
        release_all();
        return key.is_down ? std::optional<Input>(key) : std::nullopt;
    }
    const auto command = bindings_for(settings_, key.device).command_of(key.name);
    if (!command) {
        const bool is_digit = key.name.size() == 1 && key.name[0] >= '0' && key.name[0] <= '9';
        if (!key.is_down || (!is_digit && key.name != "Backspace")) return std::nullopt;
        return Typed{is_digit ? key.name[0] : '\b'};
    }
    if (!is_steering()) held_for_ = 0;
    is_held_[static_cast<std::size_t>(*command)] = key.is_down;
    if (!key.is_down && repeating_ == command) repeating_.reset();
    if (!key.is_down) return std::nullopt;
    // A shortcut under the other hand does not take the cursor away from the mouse.
    if (key.device == Device::gamepad || device_ != Device::mouse || *command <= Command::confirm)
        device_ = key.device;
    return way_of(*command) ? start_repeating(*command) : *command;
}

std::optional<Input> Controls::read_stick(Vec2 tilt, InputMode input_mode) {
    tilt_ = tilt;
    if (tilt.length() > 2 * dead_zone) device_ = Device::gamepad;
    // It takes more to start a step than to keep one, so that a stick on the edge does not chatter.
    const bool is_pushed =
        input_mode == InputMode::steps && tilt.length() > (stick_step_ ? 0.4F : 0.6F);
    if (!is_pushed) {
        if (stick_step_) repeating_.reset();
        stick_step_.reset();
        return std::nullopt;
    }
    const bool was_pushed = stick_step_.has_value();
    stick_step_ = direction_of(tilt);
    if (!was_pushed) return start_repeating(*stick_step_);
    repeating_ = stick_step_;
    return std::nullopt;
}

std::optional<Input> Controls::advance(float seconds, InputMode input_mode) {
    held_for_ += seconds;
    until_repeat_ -= seconds;
    if (input_mode == InputMode::steps && repeating_ && until_repeat_ <= 0) {
        until_repeat_ = next_repeat;
        return *repeating_;
    }
    if (input_mode != InputMode::free_cursor) return std::nullopt;
    Vec2 way;
    for (std::size_t i = 0; i < directions.size(); ++i) {
        if (is_held_[i] && held_for_ > longest_tap) way = way + directions[i];
    }
    // Squared, so that a slight tilt creeps.
    const float push = std::clamp((tilt_.length() - dead_zone) / (1 - dead_zone), 0.0F, 1.0F);
    way = way.unit() + tilt_.unit() * (device_ == Device::gamepad ? push * push : 0);
    return way.length() > 0 ? std::optional<Input>(Glided{way * seconds}) : std::nullopt;
}

}  // namespace sortie
