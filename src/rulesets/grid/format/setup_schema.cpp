#include "media/presentation_schema.hpp"
#include "rulesets/grid/format/board_codecs.hpp"
#include "rulesets/grid/format/dialect.hpp"
#include "rulesets/grid/format/schema.hpp"

namespace sortie::grid {
namespace {

constexpr std::size_t max_bonuses = 3;

Table<Aim> aim_fields(const Content& content) {
    return {
        field("ability", &Aim::ability, ability_reference(content), required, "the attack"),
        field("dir", &Aim::dir, one_of<Dir>(), required, "north, east, south or west"),
        field("distance", &Aim::distance, maybe(whole<std::int16_t>(1, any_distance)), optional,
              "for artillery, or cells ahead for a ranged ability"),
        field("aside", &Aim::aside, sparse(whole<std::int16_t>(-max_board_side, max_board_side)),
              optional, "cells to the right, for a ranged ability"),
    };
}

/// `webbed` is not offered. It is still read, so that its fault can say why.
Codec<StatusId> starting_status(const Content& content) {
    Codec<StatusId> codec = Dialect::names(content).status();
    Form form = codec.form({});
    std::erase(form.words, content[standard::webbed].id);
    codec.form = always(form);
    return codec;
}

Codec<std::vector<Placement>> placements(const Content& content, const Table<Placement>& own,
                                         std::size_t most) {
    Table<Placement> fields{
        field<Placement>("id", &Placement::id, new_id(), required, "what actions call this piece"),
        field("unit", &Placement::unit, unit_reference(content), required, "the id of its unit"),
        field("at", &Placement::at, cell_name(), required, "its cell, such as \"c4\""),
        field("hp", &Placement::hp, maybe(whole(1, max_hp)), optional, "if it starts hurt"),
        field("statuses", &Placement::statuses,
              sparse(list_of(starting_status(content), max_written_stacks)), optional,
              "fire, shield, frozen or the pack's own, once for each stack"),
    };
    fields.insert(fields.end(), own.begin(), own.end());
    return list_of(table_of(fields), most);
}

Table<Hazard> hazard_fields() {
    return {
        field("kind", &Hazard::kind, one_of<HazardKind>(), required, "rockfall, flood or collapse"),
        field("at", &Hazard::cells, cell_set(), required, "the cells that it strikes"),
        field("turn", &Hazard::turn, whole(1, max_turns), required,
              "the turn at whose end it strikes"),
        field("damage", &Hazard::damage, whole(0, max_hp), optional,
              "the HP that each piece there loses"),
    };
}

Codec<std::vector<Bonus>> bonuses(const PackNames& names) {
    const auto is_own = [](const Bonus& bonus) { return bonus.goal == BonusGoal::condition; };
    const Table<Bonus> fields{
        field("goal", &Bonus::goal, one_of<BonusGoal>(), required,
              "intact, survive, kills, keep, swift or condition"),
        only_if(
            field("count", &Bonus::count, whole(1, max_turns), optional,
                  "the enemies to destroy, or the turn to win by"),
            "goal",
            [](const Bonus& bonus) {
                return bonus.goal == BonusGoal::kills || bonus.goal == BonusGoal::swift;
            },
            "'count' is for the goals kills and swift only"),
        field("scrap", &Bonus::scrap, whole(0, max_scrap), optional, "what it pays in a run"),
        only_if(field("if", &Bonus::condition, names.condition(), optional,
                      "what must hold when the battle is won"),
                "goal", is_own, R"('if' needs goal = "condition")"),
        only_if(field("text", &Bonus::text, prose(200), optional, "that condition in words"),
                "goal", is_own, R"('text' needs goal = "condition")"),
    };
    const auto test = [is_own](const Node& node, const Bonus& bonus, Reader& reader) {
        if (is_own(bonus) && node.find("if") == nullptr)
            reader.fault(node.place, "'if' is missing from this bonus");
        test_words(bonus.condition, {"a bonus"}, node, "if", reader);
    };
    return list_of(tested(table_of(fields), test), max_bonuses);
}

}  // namespace

Table<Setup> setup_fields(const Content& content) {
    const Table<Placement> of_pieces{
        field("side", &Placement::side, one_of<Side>(), required, "squad, enemy or neutral"),
        field("intent", &Placement::intent, maybe(table_of(aim_fields(content))), optional,
              "an enemy's announced attack"),
        field("target", &Placement::target, sparse(flag()), optional,
              "an enemy that a destroy mission is about"),
        field("keep", &Placement::keep, sparse(flag()), optional,
              "a neutral piece that enemies prey on"),
    };
    const Table<Placement> of_reinforcements{
        field("turn", &Placement::turn, whole(2, max_turns), required,
              "the first turn that it is there for"),
    };
    const auto fire = [](auto& setup) -> auto& { return setup.board.fire; };
    const auto smoke = [](auto& setup) -> auto& { return setup.board.smoke; };
    Table<Setup> fields = labelled<Setup>({
        field("art", &Setup::art, landscape_name(), optional, "the landscape to draw it with"),
        field("turns", &Setup::turns, whole(1, max_turns), optional, "the turns to outlast"),
        field("opening_plan", &Setup::opening_plan, flag(), optional,
              "whether enemies plan before turn 1"),
        field("map", &Setup::board, board_map(content), required,
              "rows of '.' ground, '#' rock, 'O' chasm, '~' water, 'T' forest and '%' crag"),
        field<Setup>("fire", fire, cell_set(), optional, "the cells that start on fire"),
        field<Setup>("smoke", smoke, cell_set(), optional, "the cells that start in smoke"),
        field("mission", &Setup::mission, one_of<Mission>(), optional,
              "protect, escort, hold or destroy"),
        field("zone", &Setup::zone, cell_set(), optional,
              "the cells to escort the cargo to, or to hold"),
        field("heading", &Setup::heading, one_of<Dir>(), optional,
              "the way that escorted cargo drives"),
        field("deploy", &Setup::deploy, cell_set(), optional,
              "the cells on which the player may place the squad"),
        field("pieces", &Setup::pieces, placements(content, of_pieces, max_pieces), required,
              "who starts on the board"),
        field("reinforcements", &Setup::reinforcements,
              placements(content, of_reinforcements, max_reinforcements), optional,
              "enemies that arrive later"),
        field("hazards", &Setup::hazards, sparse(list_of(table_of(hazard_fields()), max_hazards)),
              optional, "what the ground itself announces"),
    });
    for (const auto& each : encounter_rule_fields<Dialect, Setup>(content)) fields.push_back(each);
    fields.push_back(naming_counters<Dialect, Setup>(content, "bonuses", &Setup::bonuses, bonuses,
                                                     "objectives that pay"));
    return fields;
}

}  // namespace sortie::grid
