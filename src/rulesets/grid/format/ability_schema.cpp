#include "rulesets/grid/format/ability_schema.hpp"

namespace sortie::grid {
namespace {

constexpr std::size_t max_effects = 16;
constexpr std::size_t max_pattern_cells = 64;

Codec<Range> distance_range() {
    return {[](const Node& node, std::string_view key, Range& range, Reader& reader) {
                if (node.type != Node::Type::list || node.children.size() != 2) {
                    return reader.mismatch(node, key,
                                           "the nearest and farthest distance, such as [2, 5]");
                }
                const auto nearest = reader.whole(node.children[0], key, 1, any_distance);
                const auto farthest =
                    reader.whole(node.children[1], key, nearest.value_or(1), any_distance);
                range = nearest && farthest ? Range{*nearest, *farthest} : Range{1, any_distance};
                return nearest && farthest;
            },
            [](const Range& range) {
                return Json{range.nearest, range.farthest};
            },
            [](const Range& usual) {
                const Codec<int> distance = whole(1, any_distance);
                Form form = Form::pair_of(distance.form(usual.nearest), "nearest",
                                          distance.form(usual.farthest), "farthest");
                form.usual = "[" + form.parts[0].usual + ", " + form.parts[1].usual + "]";
                return form;
            }};
}

Codec<Offset> offset() {
    return {
        [](const Node& node, std::string_view key, Offset& value, Reader& reader) {
            if (node.type != Node::Type::list || node.children.size() != 2)
                return reader.mismatch(node, key,
                                       "pairs of cells ahead and to the right, such as [1, -1]");
            const auto ahead = reader.whole(node.children[0], key, -max_board_side, max_board_side);
            const auto right = reader.whole(node.children[1], key, -max_board_side, max_board_side);
            value = {ahead.value_or(0), right.value_or(0)};
            return ahead && right;
        },
        [](const Offset& value) {
            return Json{value.ahead, value.right};
        },
        [](const Offset&) {
            const Form cells = whole(-max_board_side, max_board_side).form(0);
            return Form::pair_of(cells, "ahead", cells, "right");
        }};
}

Field<Effect> only_for(Verb verb, const Field<Effect>& plain, std::string_view objection) {
    return only_if(
        plain, "do", [verb](const Effect& effect) { return effect.verb == verb; }, objection);
}

void test_effect(const Node& node, Effect& effect, Reader& reader) {
    if (reader.sound(node, "do") == nullptr) return;
    const auto need = [&](bool is_needed, std::string_view key) {
        if (is_needed && node.find(key) == nullptr)
            reader.fault(node.place, in_quotes(key) + " is missing from this " +
                                         in_quotes(keyword(effect.verb)) + " effect");
    };
    need(effect.verb == Verb::hit, "damage");
    need(effect.verb == Verb::repair, "hp");
    need(effect.verb == Verb::summon, "unit");
    need(effect.verb == Verb::reshape, "terrain");
    need(effect.area == Area::pattern, "pattern");
    if (effect.verb == Verb::toss && effect.amount == 0) effect.amount = 1;
}

Table<Effect> effect_fields(const Codec<UnitId>& units) {
    const auto moves_others = [](const Effect& each) {
        return each.verb != Verb::dash && each.verb != Verb::leap;
    };
    return {
        field("do", &Effect::verb, one_of<Verb>(), required, "what the effect does"),
        only_if(field("area", &Effect::area, one_of<Area>(), optional, "the cells that it acts on"),
                "do", moves_others, "a dash or a leap moves the attacker, so it has no 'area'"),
        only_if(
            field("pattern", &Effect::pattern, list_of(offset(), max_pattern_cells), optional,
                  "cells ahead of and to the right of the target cell"),
            "do", [](const Effect& each) { return each.area == Area::pattern; },
            R"('pattern' needs area = "pattern")"),
        only_for(Verb::hit,
                 field("damage", &Effect::amount, whole(0, max_hp), optional,
                       "the HP that each piece loses"),
                 "'damage' is for a hit only"),
        only_for(Verb::repair,
                 field("hp", &Effect::amount, whole(0, max_hp), optional,
                       "the HP that each piece regains"),
                 "'hp' is for a repair only"),
        only_for(Verb::toss,
                 field("distance", &Effect::amount, whole(1, max_board_side), optional,
                       "how far behind the attacker it lands"),
                 "'distance' is for a throw only"),
        only_for(Verb::push,
                 field("way", &Effect::way, one_of<PushKind>(), optional,
                       "forward, back, outward or inward"),
                 "'way' is for a push only"),
        only_for(Verb::reshape,
                 field("terrain", &Effect::terrain, one_of<Terrain>(), optional,
                       "what the cells become"),
                 "'terrain' is for a terrain effect only"),
        only_for(Verb::summon, field("unit", &Effect::unit, units, optional, "what is summoned"),
                 "'unit' is for a summon only"),
        only_for(Verb::summon,
                 field("neutral", &Effect::neutral, flag(), optional, "whether it joins no side"),
                 "'neutral' is for a summon only"),
    };
}

/// The short form has only the first three ways.
Codec<PushKind> short_push() {
    return {[](const Node& node, std::string_view key, PushKind& way, Reader& reader) {
                const auto index = reader.choice(node, key, std::span(keywords<PushKind>).first(3));
                way = static_cast<PushKind>(index.value_or(0));
                return index.has_value();
            },
            one_of<PushKind>().write,
            [](const PushKind& usual) {
                Form form = one_of<PushKind>().form(usual);
                form.words.resize(3);
                return form;
            }};
}

bool is_short(const Ability& ability) {
    const std::vector<Effect>& effects = ability.effects;
    return effects.size() == 2 && effects[0].verb == Verb::hit && effects[1].verb == Verb::push &&
           effects[0].area == Area::target && effects[1].area == Area::target &&
           effects[1].way <= PushKind::outward;
}

/// A field of one form, which is not written for an ability of the other.
Field<Ability> of_form(bool is_short_form, const Field<Ability>& plain) {
    const auto read = [=](const Node& node, const Node& table, Ability& ability, Reader& reader) {
        if (!is_short_form || table.find("effects") == nullptr)
            return plain.read(node, table, ability, reader);
        return reader.fault(
            node.key_place,
            in_quotes(plain.key) +
                " is the short form of an effect, so it cannot stand beside 'effects'");
    };
    const auto write = [=](const Ability& ability) {
        return is_short(ability) == is_short_form ? plain.write(ability) : Json();
    };
    return {plain.key, plain.need, plain.help, read, write, plain.form};
}

}  // namespace

Table<Ability> ability_fields(const Codec<UnitId>& units) {
    const auto damage = [](auto& ability) -> auto& { return ability.effects.front().amount; };
    const auto push = [](auto& ability) -> auto& { return ability.effects.back().way; };
    const Codec<Effect> effect = tested(table_of(effect_fields(units)), test_effect);
    return labelled<Ability>({
        field("kind", &Ability::kind, one_of<AimKind>(), required,
              "melee, projectile, artillery, beam or self"),
        of_form(true, field<Ability>("damage", damage, whole(0, max_hp), optional,
                                     "the HP that the target loses")),
        of_form(true,
                field<Ability>("push", push, short_push(), optional, "none, forward or outward")),
        of_form(false, field("effects", &Ability::effects, list_of(effect, max_effects), optional,
                             "what it does, in order")),
        only_if(
            field("range", &Ability::range, distance_range(), optional,
                  "the nearest and farthest distance"),
            "kind", [](const Ability& ability) { return ability.kind == AimKind::artillery; },
            "'range' is for artillery only"),
        field("uses", &Ability::uses, sparse(whole(0, max_uses)), optional,
              "how often a piece may use it in a battle; 0 for no limit"),
        field("webs", &Ability::webs, sparse(flag()), optional,
              "whether announcing it webs the piece on the target cell"),
    });
}

}  // namespace sortie::grid
