#include "formats/grid/board_codecs.hpp"
#include "formats/presentation_schema.hpp"
#include "formats/schema.hpp"

namespace sortie::formats {
namespace {

using namespace grid;

constexpr std::size_t max_bonuses = 3;

Table<Aim> aim_fields(const Content& content) {
    return {
        field<Aim>("ability", &Aim::ability, ability_reference(content), required, "the attack"),
        field<Aim>("dir", &Aim::dir, one_of<Dir>(), required, "north, east, south or west"),
        field<Aim>("distance", &Aim::distance, maybe(whole<std::int16_t>(1, any_distance)),
                   optional, "for artillery"),
    };
}

Codec<std::vector<Placement>> placements(const Content& content, const Table<Placement>& own,
                                         std::size_t most) {
    Table<Placement> fields{
        field<Placement>("id", &Placement::id, new_id(), required, "what actions call this piece"),
        field<Placement>("unit", &Placement::unit, unit_reference(content), required,
                         "the id of its unit"),
        field<Placement>("at", &Placement::at, cell_name(), required, "its cell, such as \"c4\""),
        field<Placement>("hp", &Placement::hp, maybe(whole(1, max_hp)), optional,
                         "if it starts hurt"),
        field<Placement>("statuses", &Placement::statuses,
                         sparse(list_of(one_of_but(Status::webbed), all_statuses.size())), optional,
                         "fire, shield or frozen"),
    };
    fields.insert(fields.end(), own.begin(), own.end());
    return list_of(table_of(fields), most);
}

Table<Hazard> hazard_fields() {
    return {
        field<Hazard>("kind", &Hazard::kind, one_of<HazardKind>(), required,
                      "rockfall, flood or collapse"),
        field<Hazard>("at", &Hazard::cells, cell_set(), required, "the cells that it strikes"),
        field<Hazard>("turn", &Hazard::turn, whole(1, max_turns), required,
                      "the turn at whose end it strikes"),
        field<Hazard>("damage", &Hazard::damage, whole(0, max_hp), optional,
                      "the HP that each piece there loses"),
    };
}

Table<Bonus> bonus_fields() {
    return {
        field<Bonus>("goal", &Bonus::feat, one_of<Feat>(), required,
                     "intact, survive, kills, keep or swift"),
        only_if(
            field<Bonus>("count", &Bonus::count, whole(1, max_turns), optional,
                         "the enemies to destroy, or the turn to win by"),
            "goal",
            [](const Bonus& bonus) {
                return bonus.feat == Feat::kills || bonus.feat == Feat::swift;
            },
            "'count' is for the goals kills and swift only"),
        field<Bonus>("scrap", &Bonus::scrap, whole(0, max_scrap), optional,
                     "what it pays in a run"),
    };
}

}  // namespace

Table<Setup> setup_fields(const Content& content) {
    const Table<Placement> of_pieces{
        field<Placement>("side", &Placement::side, one_of<Side>(), required,
                         "squad, enemy or neutral"),
        field<Placement>("intent", &Placement::intent, maybe(table_of(aim_fields(content))),
                         optional, "an enemy's announced attack"),
        field<Placement>("target", &Placement::target, sparse(flag()), optional,
                         "an enemy that a destroy mission is about"),
        field<Placement>("keep", &Placement::keep, sparse(flag()), optional,
                         "a neutral piece that enemies prey on"),
    };
    const Table<Placement> of_reinforcements{
        field<Placement>("turn", &Placement::turn, whole(2, max_turns), required,
                         "the first turn that it is there for"),
    };
    const auto fire = [](auto& setup) -> auto& { return setup.board.fire; };
    const auto smoke = [](auto& setup) -> auto& { return setup.board.smoke; };
    return labelled<Setup>({
        field<Setup>("art", &Setup::art, picture(Subject::landscape), optional,
                     "the landscape to draw it with"),
        field<Setup>("turns", &Setup::turns, whole(1, max_turns), optional, "the turns to outlast"),
        field<Setup>("opening_plan", &Setup::opening_plan, flag(), optional,
                     "whether enemies plan before turn 1"),
        field<Setup>("map", &Setup::board, board_map(), required,
                     "rows of '.' ground, '#' rock, 'O' chasm, '~' water, 'T' forest and '%' crag"),
        field<Setup>("fire", fire, cell_set(), optional, "the cells that start on fire"),
        field<Setup>("smoke", smoke, cell_set(), optional, "the cells that start in smoke"),
        field<Setup>("mission", &Setup::mission, one_of<Mission>(), optional,
                     "protect, escort, hold or destroy"),
        field<Setup>("zone", &Setup::zone, cell_set(), optional,
                     "the cells to escort the cargo to, or to hold"),
        field<Setup>("heading", &Setup::heading, one_of<Dir>(), optional,
                     "the way that escorted cargo drives"),
        field<Setup>("deploy", &Setup::deploy, cell_set(), optional,
                     "the cells on which the player may place the squad"),
        field<Setup>("pieces", &Setup::pieces, placements(content, of_pieces, max_pieces), required,
                     "who starts on the board"),
        field<Setup>("reinforcements", &Setup::reinforcements,
                     placements(content, of_reinforcements, max_reinforcements), optional,
                     "enemies that arrive later"),
        field<Setup>("hazards", &Setup::hazards,
                     sparse(list_of(table_of(hazard_fields()), max_hazards)), optional,
                     "what the ground itself announces"),
        field<Setup>("bonuses", &Setup::bonuses,
                     sparse(list_of(table_of(bonus_fields()), max_bonuses)), optional,
                     "objectives that pay"),
    });
}

}  // namespace sortie::formats
