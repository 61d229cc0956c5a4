#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "base/keyword.hpp"
#include "sortie/parts/result.hpp"

namespace sortie {

constexpr int settings_format = 1;

/// What a key or a pad's button can be bound to.
enum class Command : std::uint8_t {
    up,
    down,
    left,
    right,
    confirm,
    back,
    menu,
    fine,
    next_unit,
    previous_unit,
    next_ability,
    undo,
    end_turn,
    preview_end,
    hint,
    log,
    waypoint,
    ruler,
    zoom_in,
    zoom_out,
};
constexpr auto keywords_of(Command) {
    return keyword_list("up", "down", "left", "right", "confirm", "back", "menu", "fine",
                        "next-unit", "previous-unit", "next-ability", "undo", "end-turn",
                        "preview-end", "hint", "log", "waypoint", "ruler", "zoom-in", "zoom-out");
}
constexpr std::size_t command_count = keywords<Command>.size();

/// One device's control for each command, by name. No two commands share one.
struct Bindings {
    std::array<std::string, command_count> controls;

    const std::string& operator[](Command command) const {
        return controls[static_cast<std::size_t>(command)];
    }
    std::optional<Command> command_of(std::string_view control) const;
    /// A command that had the control takes this one's old one, so that none is ever left without.
    void bind(Command command, const std::string& control);

    friend bool operator==(const Bindings&, const Bindings&) = default;
};

enum class Pace : std::uint8_t { slow, normal, fast, instant };
constexpr auto keywords_of(Pace) { return keyword_list("slow", "normal", "fast", "instant"); }

struct Settings {
    // From 0 to 100.
    int volume = 80;
    int effects_volume = 80;
    int music_volume = 50;
    Pace animation_speed = Pace::normal;
    bool reduced_motion = false;
    bool large_text = false;
    bool colour_blind = false;
    bool full_screen = false;
    bool end_turn_warning = true;
    bool flat_view = false;
    std::string language = {};  ///< A code, or empty to follow the system.
    Bindings keyboard{{"Up",    "Down", "Left", "Right", "Enter", "Escape", "M",
                       "Shift", "Tab",  "Q",    "A",     "Z",     "Space",  "F",
                       "H",     "L",    "W",    "R",     "=",     "-"}};
    Bindings gamepad{{"dpup",
                      "dpdown",
                      "dpleft",
                      "dpright",
                      "a",
                      "b",
                      "start",
                      "lefttrigger",
                      "rightshoulder",
                      "leftshoulder",
                      "righttrigger",
                      "x",
                      "y",
                      "leftstick",
                      "back",
                      "rightstick",
                      "rightstickright",
                      "rightstickleft",
                      "rightstickup",
                      "rightstickdown"}};

    friend bool operator==(const Settings&, const Settings&) = default;
};

/// Which names stand for a key, and which for a button. Only the window knows.
struct ControlNames {
    bool (*is_key)(std::string_view name);
    bool (*is_button)(std::string_view name);
};

/// A key that is left out has its default. The error's code is `newer-format` or `bad-settings`.
Result<Settings> parse_settings(std::string_view text, const ControlNames& names);
std::string settings_text(const Settings& settings);

/// `stored`, with each setting that differs between `before` and `after` as it is in `after`.
Settings with_changes(Settings stored, const Settings& before, const Settings& after);

}  // namespace sortie
