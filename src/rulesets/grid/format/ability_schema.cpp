#include "rulesets/grid/format/ability_schema.hpp"

namespace sortie::grid {
namespace {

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

/// The short form has only the first three ways.
Codec<PushKind> short_push() {
    return one_among<PushKind>({PushKind::none, PushKind::forward, PushKind::outward});
}

bool is_short(const Ability& ability) {
    const std::vector<Effect>& effects = ability.effects;
    return effects.size() == 2 && effects[0].verb == Verb::hit && effects[1].verb == Verb::push &&
           effects[0].area == Area::target && effects[1].area == Area::target &&
           effects[1].way <= PushKind::outward && effects[0].condition.empty() &&
           effects[1].condition.empty() && effects[1].bumps && !effects[0].cause;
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

Field<Ability> only_ranged(const Field<Ability>& plain, std::string_view objection) {
    return only_if(
        plain, "kind", [](const Ability& ability) { return ability.kind == AimKind::ranged; },
        objection);
}

void test_ability(const Node& node, Ability& ability, Reader& reader) {
    const Context aimed = test_ability_words(node, ability, reader);
    if (!ability.effects.empty())
        test_words(ability.effects.front().amount.formula, aimed, node, "damage", reader);
    if (!ability.offsets.empty() &&
        (ability.range.nearest != Range().nearest || ability.range.farthest != any_distance))
        reader.fault(node.find("offsets")->key_place,
                     "'offsets' takes the place of 'range', so leave one out");
}

Table<Ability> ability_fields(const PackNames& names) {
    const auto damage = [](auto& ability) -> auto& { return ability.effects.front().amount; };
    const auto push = [](auto& ability) -> auto& { return ability.effects.back().way; };
    Table<Ability> fields = labelled<Ability>({
        field("kind", &Ability::kind, one_of<AimKind>(), required,
              "melee, projectile, artillery, beam, self or ranged"),
        of_form(true, field<Ability>("damage", damage, names.amount(0, max_hp), optional,
                                     "the HP that the target loses")),
        of_form(true,
                field<Ability>("push", push, short_push(), optional, "none, forward or outward")),
        of_form(false, field("effects", &Ability::effects, Dialect::effects(names), optional,
                             "what it does, in order")),
        only_if(
            field("range", &Ability::range, distance_range(), optional,
                  "the nearest and farthest distance"),
            "kind", [](const Ability& ability) { return ability.has_distance(); },
            "'range' is for artillery and ranged abilities only"),
        only_ranged(
            field("offsets", &Ability::offsets, sparse(list_of(offset(), max_pattern_cells)),
                  optional,
                  "the only cells that it can aim at, ahead and to the right, facing any way"),
            "'offsets' is for a ranged ability only"),
        only_ranged(field("sight", &Ability::needs_sight, sparse(flag()), optional,
                          "whether rock and pieces are in its way"),
                    "'sight' is for a ranged ability only"),
        field("uses", &Ability::uses, sparse(whole(0, max_uses)), optional,
              "how often a piece may use it in a battle; 0 for no limit"),
        field("webs", &Ability::webs, sparse(flag()), optional,
              "whether announcing it webs the piece on the target cell"),
    });
    for (const auto& each : common_ability_fields<Ability>(names)) fields.push_back(each);
    return fields;
}

}  // namespace

Codec<std::vector<Ability>> ability_catalogue(const PackNames& names) {
    return catalogue_of("the ability", tested(table_of(ability_fields(names)), test_ability));
}

}  // namespace sortie::grid
