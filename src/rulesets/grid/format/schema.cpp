#include "rulesets/grid/format/schema.hpp"

#include "media/presentation_schema.hpp"
#include "rulesets/grid/format/ability_schema.hpp"
#include "rulesets/grid/format/board_codecs.hpp"
#include "rulesets/grid/format/planner_weights.hpp"
#include "schema/codecs.hpp"

namespace sortie::grid {
namespace {

constexpr int max_move = 1'000;
constexpr int max_weight = 1'000'000;
constexpr std::size_t max_unit_abilities = 32;

constexpr std::size_t max_immunities = keywords<Affliction>.size();

/// A catalogue that names units before they are read, so it takes their ids from the pack's table.
template <class T, class MakeCodec>
Field<Content> naming_units(std::string_view key, std::vector<T> Content::*member, MakeCodec make,
                            std::string_view help) {
    return {key,
            optional,
            help,
            [=](const Node& node, const Node& pack, Content& content, Reader& reader) {
                const Node* units = pack.find("units");
                return make(content, reference<UnitId>(Names("unit").add_keys(units)), units)
                    .read(node, key, content.*member, reader);
            },
            [=](const Content& content) {
                return make(content, unit_reference(content), nullptr).write(content.*member);
            },
            [=](const Content& content) {
                return make(content, unit_reference(content), nullptr).form(content.*member);
            }};
}

Codec<std::vector<Ability>> abilities(const Content& /*content*/, const Codec<UnitId>& unit,
                                      const Node* units) {
    std::set<std::string> cargo;
    for (std::size_t i = 0; units != nullptr && i < units->children.size(); ++i) {
        const Node* flag = units->children[i].find("cargo");
        if (flag != nullptr && same_word(flag->text, "true"))
            cargo.insert(folded(units->children[i].key));
    }
    const auto refuse_cargo = [cargo](const Node& node, UnitId /*id*/, Reader& reader) {
        if (cargo.contains(folded(node.text)))
            reader.fault(node.place, "the 'unit' " + in_quotes(node.text) +
                                         " is cargo, which cannot be summoned");
    };
    return catalogue_of("the ability", table_of(ability_fields(tested(unit, refuse_cargo))));
}

void test_unit(const Content& content, const Node& node, Unit& unit, Reader& reader) {
    forgive_hp(node, unit, reader);
    if (reader.is_unsound(node, "flying")) unit.flying = true;
    if (reader.sound(node, "abilities") == nullptr) return;
    const auto is_limited = [&](AbilityId id) { return content.abilities[id.index()].uses > 0; };
    if (static_cast<std::size_t>(std::count_if(unit.abilities.begin(), unit.abilities.end(),
                                               is_limited)) > max_limited_abilities) {
        reader.fault(node.find("abilities")->place, "'abilities' may list at most " +
                                                        std::to_string(max_limited_abilities) +
                                                        " that have 'uses'");
    }
    for_each_written(unit.abilities, node, "abilities", [&](const AbilityId& id, const Node& item) {
        if (&*std::find(unit.abilities.begin(), unit.abilities.end(), id) == &id) return;
        reader.fault(item.place, "'abilities' lists " + in_quotes(item.text) + " twice");
    });
}

Codec<std::vector<Unit>> units(const Content& content, const Codec<UnitId>& other_unit,
                               const Node* /*units*/) {
    const Table<Unit> fields = labelled<Unit>({
        field("art", &Unit::art, art_name(built_in_pictures), optional,
              "a built-in picture, or an SVG or PNG file of the pack's"),
        field("hp", &Unit::hp, whole(1, max_hp), required, "its hit points when unhurt"),
        field("move", &Unit::move, whole(0, max_move), optional,
              "the steps that it takes in one move"),
        field("flying", &Unit::flying, flag(), optional, "passes over everything, and never falls"),
        field("pushable", &Unit::pushable, flag(), optional, "whether a push affects it"),
        field("cargo", &Unit::cargo, flag(), optional, "losing all cargo loses the battle"),
        field("explode", &Unit::explode, whole(0, max_hp), optional,
              "the HP that its neighbours lose when it dies"),
        field("armour", &Unit::armour, sparse(whole(0, max_hp)), optional,
              "how much less each hit takes"),
        field("immune", &Unit::immune, sparse(list_of(one_of<Affliction>(), max_immunities)),
              optional, "any of fire, frozen, webbed, smoke and water"),
        field("ward", &Unit::ward, maybe(other_unit), optional,
              "while a piece of this unit is on its side, it gets a shield each turn"),
        field("abilities", &Unit::abilities,
              list_of(ability_reference(content), max_unit_abilities), optional,
              "the attacks that it can make"),
    });
    const auto test = [&content](const Node& node, Unit& unit, Reader& reader) {
        test_unit(content, node, unit, reader);
    };
    return catalogue_of("the unit", tested(table_of(fields), test));
}

Table<PlannerWeights> weight_fields() {
    Table<PlannerWeights> fields;
    for (const auto& [key, member, help] : planner_weights)
        fields.push_back(field<PlannerWeights>(key, member, whole(0, max_weight), optional, help));
    return fields;
}

Table<Options> option_fields() {
    return {
        field("bump_damage", &Options::bump_damage, whole(0, max_hp), optional,
              "the HP that a bump takes from each piece"),
        field("edge_bumps", &Options::edge_bumps, flag(), optional,
              "whether a push off the board is a bump"),
    };
}

}  // namespace

Table<Content> content_fields(Rules /*ruleset*/) {
    return {
        naming_units("abilities", &Content::abilities, abilities, "the attacks"),
        naming_units("units", &Content::units, units, "the kinds of piece"),
        field("rules", &Content::rules, table_of(option_fields()), optional,
              "changes to the rules"),
        field("ai", &Content::ai, table_of(weight_fields()), optional,
              "what the enemy planner values"),
        field("fair_turns", &Content::fair_turns, flag(), optional,
              "whether enemies hold back until the squad has a lossless plan"),
        field("fair_opening", &Content::fair_opening, flag(), optional,
              "the same for a turn 1 that would otherwise lose the battle unless the squad acts"),
    };
}

}  // namespace sortie::grid
