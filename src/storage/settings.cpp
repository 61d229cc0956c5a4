#include "storage/settings.hpp"

#include "storage/own_file.hpp"

namespace sortie {
namespace {

using IsControl = bool (*)(std::string_view);

Field<Bindings> binding_field(Command command, IsControl is_control, std::string_view what) {
    const auto read = [=](const Node& node, const Node& table, Bindings& bindings, Reader& reader) {
        const std::string name(trimmed(node.text));
        if (node.type == Node::Type::null || !is_control(name))
            return reader.mismatch(node, keyword(command), what);
        const auto holder = bindings.command_of(name);
        if (holder && *holder < command && reader.sound(table, keyword(*holder)) != nullptr)
            return reader.fault(node.place, in_quotes(name) + " is bound to both " +
                                                in_quotes(keyword(*holder)) + " and " +
                                                in_quotes(keyword(command)));
        bindings.bind(command, name);
        return true;
    };
    return {keyword(command), optional, what, read,
            [command](const Bindings& bindings) { return Json(bindings[command]); }};
}

Codec<Bindings> bindings_of(IsControl is_control, std::string_view what) {
    Table<Bindings> fields;
    for (std::size_t i = 0; i < command_count; ++i)
        fields.push_back(binding_field(static_cast<Command>(i), is_control, what));
    return table_of(fields);
}

Table<Settings> settings_fields(const ControlNames& names) {
    using S = Settings;
    return {
        field("language", &S::language, prose(32), optional, "a code, such as de"),
        field("volume", &S::volume, whole(0, 100), optional, "of everything"),
        field("effects_volume", &S::effects_volume, whole(0, 100), optional, "of sound effects"),
        field("music_volume", &S::music_volume, whole(0, 100), optional, "of the music"),
        field("animation_speed", &S::animation_speed, one_of<Pace>(), optional,
              "slow, normal, fast or instant"),
        field("reduced_motion", &S::reduced_motion, flag(), optional, "no shake or idle motion"),
        field("large_text", &S::large_text, flag(), optional, "text a quarter larger"),
        field("colour_blind", &S::colour_blind, flag(), optional, "the colour-blind palette"),
        field("full_screen", &S::full_screen, flag(), optional, "no window frame"),
        field("end_turn_warning", &S::end_turn_warning, flag(), optional,
              "ask before a wasteful or costly end of turn"),
        field("flat_view", &S::flat_view, flag(), optional, "see a grid from above"),
        field("keyboard", &S::keyboard, bindings_of(names.is_key, "the name of a key"), optional,
              "the key for each command"),
        field("gamepad", &S::gamepad, bindings_of(names.is_button, "the name of a button"),
              optional, "the button for each command"),
    };
}

}  // namespace

std::optional<Command> Bindings::command_of(std::string_view control) const {
    for (std::size_t i = 0; i < controls.size(); ++i) {
        if (same_word(controls[i], control)) return static_cast<Command>(i);
    }
    return std::nullopt;
}

void Bindings::bind(Command command, const std::string& control) {
    std::string& own = controls[static_cast<std::size_t>(command)];
    if (const auto holder = command_of(control)) controls[static_cast<std::size_t>(*holder)] = own;
    own = control;
}

Result<Settings> parse_settings(std::string_view text, const ControlNames& names) {
    return parse_own_file(text, "settings", settings_format, settings_fields(names));
}

Settings with_changes(Settings stored, const Settings& before, const Settings& after) {
    const auto is_any = [](std::string_view /*name*/) { return true; };
    Reader reader;
    for (const Field<Settings>& each : settings_fields({is_any, is_any})) {
        if (each.write(before) == each.write(after)) continue;
        const Node value = *parse_json(json_text(each.write(after)));
        each.read(value, {}, stored, reader);
    }
    return stored;
}

std::string settings_text(const Settings& settings) {
    return own_file_text(settings, "settings", settings_format, settings_fields({}));
}

}  // namespace sortie
