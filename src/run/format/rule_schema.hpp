#pragma once

#include "run/format/run_names.hpp"

// The effects, triggers and modifiers of a run, and the events and wares that are made of them.

namespace sortie::run {

/// `triggers` and `modifiers`.
Table<RunRules> run_rule_fields(const RunNames& names);
/// Reports what could never mean anything in the table's rules.
void test_run_rules(const RunRules& rules, bool has_self, const Node& table, Reader& reader);

Codec<RunEffects> run_effect_list(const RunNames& names);
/// The same for the table's `effects`. Only a choice may start a battle or give the stop's prize.
void test_run_effects(const RunEffects& effects, const Context& context, bool is_of_choice,
                      const Node& table, Reader& reader);

Codec<Event> event_table(const RunNames& names);
/// It reads onto the end of the list of all wares, and writes only those of this kind.
Codec<std::vector<Ware>> ware_catalogue(const RunNames& names, WareKind kind);

template <class T>
Field<T> unlock_field(const RunNames& names) {
    return field<T>("unlock", &T::unlock, maybe(names.achievement()), optional,
                    "the achievement that a player needs for it");
}

/// Puts `name`, `description` and `art` in front of the table of something `Pictured`.
template <class T>
Table<T> pictured(Table<T> own, std::span<const std::string_view> built_in = built_in_icons) {
    own.insert(own.begin(), field<T>("art", &T::art, known_art(built_in), optional,
                                     "a built-in picture, or an SVG or PNG file of the pack's"));
    return labelled<T>(own);
}

/// Adds the fields of a struct that `T` is derived from.
template <class T, class Base>
void inherit(Table<T>& fields, const Table<Base>& inherited) {
    const auto as_base = [](auto& each) -> auto& {
        constexpr bool is_const = std::is_const_v<std::remove_reference_t<decltype(each)>>;
        return static_cast<std::conditional_t<is_const, const Base, Base>&>(each);
    };
    for (const Field<Base>& each : inherited) fields.push_back(lifted<T>(as_base, each));
}

}  // namespace sortie::run
