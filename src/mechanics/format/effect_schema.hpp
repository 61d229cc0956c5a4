#pragma once

#include "mechanics/format/rule_schema.hpp"
#include "mechanics/piece_counts.hpp"

// The keys of the effects that every ruleset has. An `Effect` has a `verb` and an `area`, whose
// enums have those words among their own. Its areas from `all` on need no piece to be laid out on.

namespace sortie {

/// A key that only these verbs have.
template <class Effect>
Field<Effect> only_for(EnumSet<decltype(Effect::verb)> verbs, const Field<Effect>& plain,
                       std::string_view objection) {
    return only_if(
        plain, "do", [verbs](const Effect& effect) { return verbs.contains(effect.verb); },
        objection);
}

template <class Effect>
Table<Effect> common_effect_fields(const PackNames& names) {
    using Verb = decltype(Effect::verb);
    const int most = Counter().most;
    const auto amount = [&](std::string_view key, int least, int greatest, std::string_view help) {
        return field(key, &Effect::amount, names.amount(least, greatest), optional, help);
    };
    return {
        field("if", &Effect::condition, names.condition(), optional,
              "tested for each part of the area"),
        only_for({Verb::hit}, amount("damage", 0, max_hp, "the HP that each piece loses"),
                 "'damage' is for a hit only"),
        only_for({Verb::repair}, amount("hp", 0, max_hp, "the HP that each piece regains"),
                 "'hp' is for a repair only"),
        only_for({Verb::summon, Verb::become},
                 field("unit", &Effect::unit, names.unit_but_cargo(), optional,
                       "what is summoned, or what each piece becomes"),
                 "'unit' is for summon and become only"),
        only_for({Verb::summon},
                 field("neutral", &Effect::neutral, flag(), optional, "whether it joins no side"),
                 "'neutral' is for a summon only"),
        only_for({Verb::apply, Verb::remove},
                 field("status", &Effect::status, names.status(), optional,
                       "what is applied or removed"),
                 "'status' is for apply and remove only"),
        only_for({Verb::apply, Verb::remove},
                 amount("stacks", 1, max_stacks,
                        "how many; without it, one is applied and all are removed"),
                 "'stacks' is for apply and remove only"),
        only_for({Verb::add, Verb::set},
                 field("counter", &Effect::counter, names.counter(), optional, "what is changed"),
                 "'counter' is for add and set only"),
        only_for(
            {Verb::add, Verb::set},
            amount("amount", -most, most, "what is added to the counter, or what it is set to"),
            "'amount' is for add and set only"),
        only_for({Verb::say}, field("text", &Effect::text, prose(200), optional, "what is said"),
                 "'text' is for say only"),
    };
}

/// Reports the key if the effect needs it and lacks it.
template <class Effect>
void need_key(const Node& node, const Effect& effect, std::string_view key, bool is_needed,
              Reader& reader) {
    if (is_needed && node.find(key) == nullptr)
        reader.fault(node.place, in_quotes(key) + " is missing from this " +
                                     in_quotes(keyword(effect.verb)) + " effect");
}

/// For an effect whose `do` is sound. It also fills in the stacks that are left unsaid.
template <class Effect>
void test_common_effect(const Node& node, Effect& effect, Reader& reader) {
    using Verb = decltype(Effect::verb);
    const auto need = [&](std::string_view key, EnumSet<Verb> verbs) {
        need_key(node, effect, key, verbs.contains(effect.verb), reader);
    };
    need("damage", {Verb::hit});
    need("hp", {Verb::repair});
    need("unit", {Verb::summon, Verb::become});
    need("status", {Verb::apply, Verb::remove});
    need("counter", {Verb::add, Verb::set});
    need("amount", {Verb::add, Verb::set});
    need("text", {Verb::say});
    if (node.find("stacks") != nullptr) return;
    if (effect.verb == Verb::apply) effect.amount = 1;
    if (effect.verb == Verb::remove) effect.amount = max_stacks;
}

/// As `test_words`, for each effect in the table's list `effects`.
template <class Effect>
void test_effect_words(const std::vector<Effect>& effects, const Context& context,
                       const Node& table, Reader& reader) {
    using Area = decltype(Effect::area);
    for_each_written(effects, table, "effects", [&](const Effect& effect, const Node& node) {
        Context own = context;
        own.it = own.empty = context.self || effect.area >= Area::all;
        own.dealt = true;
        test_words(effect.condition, own, node, "if", reader);
        for (const char* key : {"damage", "hp", "ap", "distance", "stacks", "amount"})
            test_words(effect.amount.formula, own, node, key, reader);
        if (effect.area == Area::other && !context.other)
            reader.fault(node.find("area")->place,
                         "the 'area' is 'other', and " + std::string(context.place) + " has none");
    });
}

/// The keys that any ability has for the rules of docs/mechanics.md.
template <class Ability>
Table<Ability> common_ability_fields(const PackNames& names) {
    return {
        field("cooldown", &Ability::cooldown, sparse(whole(0, max_cooldown)), optional,
              "the turns that a piece must wait after using it"),
        field("if", &Ability::condition, names.condition(), optional,
              "whether a piece can use it now"),
        field("target", &Ability::target, names.condition(), optional,
              "whether it can be aimed there"),
        field("art", &Ability::art, known_art(built_in_icons), optional,
              "a built-in icon, or an SVG or PNG file of the pack's"),
    };
}

/// Returns what the words of its effects can mean.
template <class Ability>
Context test_ability_words(const Node& node, const Ability& ability, Reader& reader) {
    test_words(ability.condition, {"an ability's 'if'", true}, node, "if", reader);
    Context aimed{"an ability", true, true, true};
    aimed.empty = true;
    test_words(ability.target, aimed, node, "target", reader);
    test_effect_words(ability.effects, aimed, node, reader);
    aimed.dealt = true;
    return aimed;
}

}  // namespace sortie
