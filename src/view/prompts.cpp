#include "view/prompts.hpp"

#include "base/translation.hpp"

namespace sortie {

ui::Prompt prompt_for(Device device, const std::string& control) {
    using Spelling = std::pair<std::string_view, std::string_view>;
    constexpr std::array<Spelling, 15> spellings{{{"dpup", "↑"},
                                                  {"dpdown", "↓"},
                                                  {"dpleft", "←"},
                                                  {"dpright", "→"},
                                                  {"leftshoulder", "LB"},
                                                  {"rightshoulder", "RB"},
                                                  {"lefttrigger", "LT"},
                                                  {"righttrigger", "RT"},
                                                  {"leftstick", "LS"},
                                                  {"rightstick", "RS"},
                                                  {"rightstickup", "RS↑"},
                                                  {"rightstickdown", "RS↓"},
                                                  {"rightstickleft", "RS←"},
                                                  {"rightstickright", "RS→"},
                                                  {"escape", "Esc"}}};
    const bool is_pad = device == Device::gamepad;
    // TRANSLATORS: On a small key cap: the left of the two buttons in the middle of a gamepad.
    if (same_word("back", control)) return {tr_in("gamepad button", "View"), is_pad};
    for (const auto& [name, printed] : spellings) {
        if (same_word(name, control)) return {std::string(printed), is_pad};
    }
    return {capitalised(control), is_pad};
}

ui::Prompt Prompts::cap(Command command) const {
    if (is_touch()) return {};
    return prompt_for(controls_.device(), controls_.bindings()[command]);
}

ui::Prompt Prompts::steering_cap() const {
    // TRANSLATORS: On a small key cap: a gamepad's stick.
    if (controls_.device() == Device::gamepad) return {tr("Stick"), true};
    std::string keys;
    for (const Command way : {Command::up, Command::left, Command::down, Command::right})
        keys += cap(way).text;
    // TRANSLATORS: On a small key cap: the four arrow keys.
    if (keys == "UpLeftDownRight") return {tr("Arrows")};
    return {count_characters(keys) == 4 ? keys : cap(Command::up).text + "…"};
}

ui::Prompt Prompts::digit_cap(std::size_t index) const {
    const std::string digit = std::to_string(index + 1);
    const bool is_usable = index < 9 && !is_touch() && controls_.device() != Device::gamepad &&
                           !controls_.bindings().command_of(digit);
    return {is_usable ? digit : ""};
}

std::string Prompts::verb(Command command) const {
    if (has_mouse()) {
        const auto on_button = [this](const std::string& name) {
            // TRANSLATORS: This and the other "tap", "click", "point at" and "press" phrases are
            // commands to the player. Each goes into a sentence, such as "{confirm} to skip."
            return is_touch() ? tr("tap {button}", {{"button", name}})
                              : tr("click {button}", {{"button", name}});
        };
        switch (command) {
            case Command::confirm: return is_touch() ? tr("tap") : tr("click");
            case Command::back: return is_touch() ? tr("tap with two fingers") : tr("right-click");
            case Command::end_turn: return on_button(tr("End Turn"));
            case Command::preview_end:
                return is_touch() ? tr("tap End Turn once") : tr("point at End Turn");
            case Command::next_ability:
                return is_touch() ? tr("tap its attack button")
                                  : tr("click its attack on the left");
            case Command::hint: return on_button(tr("Hint"));
            case Command::undo: return on_button(tr("Undo"));
            case Command::waypoint: return on_button(tr("Waypoint"));
            default: break;
        }
    }
    return tr("press {key}",
              {{"key", prompt_for(controls_.device(), controls_.bindings()[command]).text}});
}

std::string Prompts::confirm() const { return capitalised(verb(Command::confirm)); }

std::string Prompts::point() const {
    // TRANSLATORS: The name of a thing follows, as in "tap the barrel".
    return is_touch() ? tr_in("a thing", "tap") : tr_in("a thing", "point at");
}

std::string Prompts::filled(std::string text) const {
    for (std::size_t at = text.find('{'); at != std::string::npos; at = text.find('{', at + 1)) {
        const std::size_t end = text.find('}', at);
        if (end == std::string::npos) break;
        const std::string name = text.substr(at + 1, end - at - 1);
        const auto command = find_keyword<Command>(name);
        if (!command && name != "point") continue;
        const std::string words = command ? verb(*command) : point();
        const bool starts_sentence = at < 2 || text.compare(at - 2, 2, ". ") == 0;
        text.replace(at, end + 1 - at, starts_sentence ? capitalised(words) : words);
    }
    return text;
}

}  // namespace sortie
