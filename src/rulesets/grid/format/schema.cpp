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

void test_unit(const Content& content, const Node& node, Unit& unit, Reader& reader) {
    forgive_hp(node, unit, reader);
    if (reader.is_unsound(node, "flying")) unit.flying = true;
    if (reader.sound(node, "abilities") == nullptr) return;
    const auto limit = [&](int Ability::*member, std::size_t most, std::string_view key) {
        const auto has_it = [&](AbilityId id) { return content.abilities[id.index()].*member > 0; };
        if (static_cast<std::size_t>(
                std::count_if(unit.abilities.begin(), unit.abilities.end(), has_it)) > most)
            reader.fault(node.find("abilities")->place, "'abilities' may list at most " +
                                                            std::to_string(most) + " that have " +
                                                            in_quotes(key));
    };
    limit(&Ability::uses, max_limited_abilities, "uses");
    limit(&Ability::cooldown, max_cooling_abilities, "cooldown");
    for_each_written(unit.abilities, node, "abilities", [&](const AbilityId& id, const Node& item) {
        if (&*std::find(unit.abilities.begin(), unit.abilities.end(), id) == &id) return;
        reader.fault(item.place, "'abilities' lists " + in_quotes(item.text) + " twice");
    });
}

Codec<std::vector<Unit>> units(const Content& content, const PackNames& names) {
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
        immune_field<Unit>(names),
        field("ward", &Unit::ward, maybe(names.unit()), optional,
              "while a piece of this unit is on its side, it gets a shield each turn"),
        field("abilities", &Unit::abilities,
              list_of(ability_reference(content), max_unit_abilities), optional,
              "the attacks that it can make"),
        field("size", &Unit::size, unless(1, whole(1, max_body_size)), optional,
              "the cells along each side of its body"),
        traits_field<Unit>(names),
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
    Table<Content> fields = rulebook_fields<Dialect>(tile_catalogue);
    fields.insert(fields.begin(), cross_referring<Dialect>("abilities", &Content::abilities,
                                                           ability_catalogue, "the attacks"));
    const Table<Content> rest{
        cross_referring<Dialect>("units", &Content::units, units, "the kinds of piece"),
        field("rules", &Content::rules, table_of(option_fields()), optional,
              "changes to the rules"),
        field("ai", &Content::ai, table_of(weight_fields()), optional,
              "what the enemy planner values"),
        field("fair_turns", &Content::fair_turns, flag(), optional,
              "whether enemies hold back until the squad has a lossless plan"),
        field("fair_opening", &Content::fair_opening, flag(), optional,
              "the same for a turn 1 that would otherwise lose the battle unless the squad acts"),
    };
    fields.insert(fields.end(), rest.begin(), rest.end());
    return fields;
}

}  // namespace sortie::grid
