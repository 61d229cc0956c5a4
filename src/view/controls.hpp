#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <variant>

#include "platform/input.hpp"
#include "storage/settings.hpp"

namespace sortie {

using platform::Device;

/// A digit or a backspace that is bound to no command.
struct Typed {
    char key = 0;
};

/// A free cursor was steered: the way, times the seconds, times how hard.
struct Glided {
    platform::Vec2 by;
};

/// What a screen is told. Only one that listens `raw` gets `Keyed`.
using Input = std::variant<platform::PointerMoved, platform::Clicked, platform::ClickEnded,
                           platform::Scrolled, platform::Keyed, Command, Typed, Glided>;

enum class InputMode : std::uint8_t {
    steps,        ///< A direction that is held repeats.
    free_cursor,  ///< It glides, and so does the stick.
    raw,          ///< Keys and buttons come by name, to be bound.
};

inline bool is(const Input& input, Command command) {
    return std::holds_alternative<Command>(input) && std::get<Command>(input) == command;
}

/// The unit on the screen that a direction stands for. Nothing for any other input.
std::optional<platform::Vec2> way_of(const Input& input);

/// The mouse shares the keyboard's.
template <class MaybeConstSettings>
auto& bindings_for(MaybeConstSettings& settings, Device device) {
    return device == Device::gamepad ? settings.gamepad : settings.keyboard;
}

/// Turns what the devices do into commands, by the player's bindings.
class Controls {
public:
    /// The settings must outlive it.
    explicit Controls(const Settings& settings) : settings_(settings) {}

    std::optional<Input> translate(const platform::Input& input, InputMode input_mode);
    /// What comes of holding a direction for this much longer.
    std::optional<Input> advance(float seconds, InputMode input_mode);

    /// The one that was last used.
    Device device() const { return device_; }
    /// Whether that is a finger, which counts as a mouse that cannot point without touching.
    bool is_touch() const { return device_ == Device::mouse && is_touch_; }
    const Bindings& bindings() const { return bindings_for(settings_, device_); }
    bool is_held(Command command) const { return is_held_[static_cast<std::size_t>(command)]; }
    bool is_steering() const;

private:
    std::optional<Input> read_key(const platform::Keyed& key, InputMode input_mode);
    std::optional<Input> read_stick(platform::Vec2 tilt, InputMode input_mode);
    bool has_really_moved(platform::Vec2 mouse);
    Command start_repeating(Command direction);
    void release_all();

    const Settings& settings_;
    Device device_ = Device::mouse;
    bool is_touch_ = false;
    std::array<bool, command_count> is_held_{};
    std::optional<platform::Vec2> idle_mouse_;  ///< Where it lies while another device is in use.
    platform::Vec2 tilt_;
    std::optional<Command> stick_step_;
    std::optional<Command> repeating_;
    float until_repeat_ = 0;
    float held_for_ = 0;
};

}  // namespace sortie
