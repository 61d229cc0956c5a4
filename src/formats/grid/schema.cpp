#include "formats/schema.hpp"

#include "formats/grid/board_kinds.hpp"
#include "formats/kinds.hpp"

namespace sortie::formats {
namespace {

using namespace grid;

constexpr auto required = Need::required;
constexpr auto optional = Need::optional;

constexpr int max_move = 1'000;
constexpr int max_weight = 1'000'000;
constexpr std::size_t max_unit_abilities = 32;

Kind<Range> distance_range() {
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
            }};
}

Table<Ability> ability_fields() {
    const auto damage = [](auto& ability) -> auto& { return effect_of<HitEffect>(ability).damage; };
    const auto push = [](auto& ability) -> auto& { return effect_of<PushEffect>(ability).kind; };
    return labelled<Ability>({
        field<Ability>("kind", &Ability::kind, one_of<AimKind>(), required,
                       "melee, projectile or artillery"),
        field<Ability>("damage", damage, whole(0, max_hp), optional,
                       "the HP that the target loses"),
        field<Ability>("push", push, one_of<PushKind>(), optional, "none, forward or outward"),
        only_if(
            field<Ability>("range", &Ability::range, distance_range(), optional,
                           "the nearest and farthest distance"),
            "kind", [](const Ability& ability) { return ability.kind == AimKind::artillery; },
            "'range' is for artillery only"),
    });
}

Kind<AbilityId> ability_reference(const Content& content) {
    return reference<AbilityId>(Names("ability").add(content.abilities));
}

Kind<UnitId> unit_reference(const Content& content) {
    return reference<UnitId>(Names("unit").add(content.units));
}

void test_unit(const Node& node, Unit& unit, Reader& reader) {
    forgive_hp(node, unit, reader);
    if (reader.is_unsound(node, "flying")) unit.flying = true;
    if (reader.sound(node, "abilities") == nullptr) return;
    for_each_written(unit.abilities, node, "abilities", [&](const AbilityId& id, const Node& item) {
        if (&*std::find(unit.abilities.begin(), unit.abilities.end(), id) == &id) return;
        reader.fault(item.place, "'abilities' lists " + in_quotes(item.text) + " twice");
    });
}

Kind<std::vector<Unit>> units(const Content& content) {
    const Table<Unit> fields = labelled<Unit>({
        field<Unit>("art", &Unit::art, new_id(), optional, "the built-in picture to draw it with"),
        field<Unit>("hp", &Unit::hp, whole(1, max_hp), required, "its hit points when unhurt"),
        field<Unit>("move", &Unit::move, whole(0, max_move), optional,
                    "the steps that it takes in one move"),
        field<Unit>("flying", &Unit::flying, flag(), optional,
                    "passes over everything, and never falls"),
        field<Unit>("pushable", &Unit::pushable, flag(), optional, "whether a push affects it"),
        field<Unit>("cargo", &Unit::cargo, flag(), optional, "losing all cargo loses the battle"),
        field<Unit>("explode", &Unit::explode, whole(0, max_hp), optional,
                    "the HP that its neighbours lose when it dies"),
        field<Unit>("abilities", &Unit::abilities,
                    list_of(ability_reference(content), max_unit_abilities), optional,
                    "the attacks that it can make"),
    });
    return catalogue_of("the unit", tested(table_of(fields), test_unit));
}

Table<PlannerWeights> weight_fields() {
    const auto weight = [](std::string_view key, int PlannerWeights::*member,
                           std::string_view help) {
        return field<PlannerWeights>(key, member, whole(0, max_weight), optional, help);
    };
    return {
        weight("squad_damage", &PlannerWeights::squad_damage, "gain for each HP of the squad"),
        weight("cargo_damage", &PlannerWeights::cargo_damage, "gain for each HP of cargo"),
        weight("kill", &PlannerWeights::kill, "gain for each squad or cargo piece removed"),
        weight("chasm", &PlannerWeights::chasm, "further gain if it was pushed into a chasm"),
        weight("ally_damage", &PlannerWeights::ally_damage, "loss for each HP of an enemy"),
        weight("ally_kill", &PlannerWeights::ally_kill, "loss for each enemy removed"),
        weight("line_of_fire", &PlannerWeights::line_of_fire,
               "loss for standing where an announced attack lands"),
        weight("approach", &PlannerWeights::approach,
               "with nothing to hit, loss for each step farther from prey"),
    };
}

Table<Aim> aim_fields(const Content& content) {
    return {
        field<Aim>("ability", &Aim::ability, ability_reference(content), required, "the attack"),
        field<Aim>("dir", &Aim::dir, one_of<Dir>(), required, "north, east, south or west"),
        field<Aim>("distance", &Aim::distance, maybe(whole<std::int16_t>(1, any_distance)),
                   optional, "for artillery"),
    };
}

Kind<std::vector<Placement>> placements(const Content& content, const Table<Placement>& own,
                                        std::size_t most) {
    Table<Placement> fields{
        field<Placement>("id", &Placement::id, new_id(), required, "what actions call this piece"),
        field<Placement>("unit", &Placement::unit, unit_reference(content), required,
                         "the id of its unit"),
        field<Placement>("at", &Placement::at, cell_name(), required, "its cell, such as \"c4\""),
        field<Placement>("hp", &Placement::hp, maybe(whole(1, max_hp)), optional,
                         "if it starts hurt"),
    };
    fields.insert(fields.end(), own.begin(), own.end());
    return list_of(table_of(fields), most);
}

}  // namespace

Table<Content> content_fields(Rules /*ruleset*/) {
    return {
        field<Content>("abilities", &Content::abilities,
                       catalogue_of("the ability", table_of(ability_fields())), optional,
                       "the attacks"),
        field<Content>("units", &Content::units, units, optional, "the kinds of piece"),
        field<Content>("ai", &Content::ai, table_of(weight_fields()), optional,
                       "what the enemy planner values"),
        field<Content>("fair_turns", &Content::fair_turns, flag(), optional,
                       "whether enemies hold back until the squad has a lossless plan"),
    };
}

Table<Setup> setup_fields(const Content& content) {
    const Table<Placement> of_pieces{
        field<Placement>("side", &Placement::side, one_of<Side>(), required,
                         "squad, enemy or neutral"),
        field<Placement>("intent", &Placement::intent, maybe(table_of(aim_fields(content))),
                         optional, "an enemy's announced attack"),
    };
    const Table<Placement> of_reinforcements{
        field<Placement>("turn", &Placement::turn, whole(2, max_turns), required,
                         "the first turn that it is there for"),
    };
    return labelled<Setup>({
        field<Setup>("turns", &Setup::turns, whole(1, max_turns), optional, "the turns to outlast"),
        field<Setup>("opening_plan", &Setup::opening_plan, flag(), optional,
                     "whether enemies plan before turn 1"),
        field<Setup>("map", &Setup::board, board_map(), required, "rows of '.', '#' and 'O'"),
        field<Setup>("pieces", &Setup::pieces, placements(content, of_pieces, max_pieces), required,
                     "who starts on the board"),
        field<Setup>("reinforcements", &Setup::reinforcements,
                     placements(content, of_reinforcements, max_reinforcements), optional,
                     "enemies that arrive later"),
    });
}

}  // namespace sortie::formats
