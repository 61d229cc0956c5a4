#include "rulesets/grid/format/picture.hpp"

#include <fmt/format.h>

#include "base/columns.hpp"
#include "mechanics/format/piece_state.hpp"
#include "rulesets/grid/format/notation.hpp"
#include "rulesets/grid/format/summaries.hpp"
#include "rulesets/grid/rules/aim.hpp"
#include "rulesets/grid/rules/area.hpp"
#include "rulesets/grid/rules/mission.hpp"
#include "rulesets/grid/rules/turn.hpp"

namespace sortie::grid {
namespace {

constexpr std::size_t label_length = 6;

std::string draw_board(const Scenario& scenario, const State& state) {
    CellMap<std::string> cells;
    state.board.for_each_cell([&](Cell cell) {
        constexpr auto symbols = keyword_list(".", "###", "( )", "~~~", "T", "%%%");
        cells[cell] = symbols[static_cast<std::size_t>(state.board.terrain(cell))];
        if (const TileId tile = state.board.kind(cell); tile != TileId::none)
            cells[cell] = scenario.content[tile].letter;
    });
    marker_cells(scenario, state).for_each([&](Cell cell) { cells[cell] = "+"; });
    for (const Piece& piece : state.pieces) {
        std::string name = scenario.name_of(piece.id);
        // The end of an id is often all that tells it from its neighbour's.
        if (name.size() > label_length) name = name.substr(0, label_length - 1) + name.back();
        constexpr auto brackets = keyword_list("[]", "<>", "");
        const std::string_view pair = brackets[static_cast<std::size_t>(piece.side)];
        if (!pair.empty()) name.insert(0, 1, pair[0]).push_back(pair[1]);
        CellSet(piece.body()).for_each([&](Cell cell) {
            cells[cell] = state.board.kind(cell) != TileId::none ? name + cells[cell] : name;
        });
    }
    const auto mark = [&](const CellSet& marked, const std::string& sign) {
        marked.for_each([&](Cell cell) { cells[cell] += sign; });
    };
    mark(state.board.water & state.occupied, "~");
    mark(state.board.fire, "^");
    mark(state.board.smoke, "=");
    mark(scenario.setup.zone, "*");
    if (state.phase == Phase::deploy) mark(scenario.setup.deploy, ":");
    for_each_hazard(scenario, state, [&](const Hazard& hazard, int order) {
        mark(hazard.cells, fmt::format("!{}", order));
    });
    for (const Piece& piece : state.pieces) {
        if (const auto target = intent_target(scenario, state, piece))
            mark(struck_cells(scenario, piece.intent.aim(), piece.body(), *target),
                 fmt::format("!{}", piece.order));
    }

    std::size_t width = 3;
    state.board.for_each_cell([&](Cell cell) { width = std::max(width, cells[cell].size()); });
    std::vector<Row> rows{{""}};
    for (int x = 0; x < state.board.width; ++x)
        rows[0].push_back(fmt::format("{:^{}}", static_cast<char>('a' + x), width));
    state.board.for_each_cell([&](Cell cell) {
        if (cell.x == 0) rows.push_back({std::to_string(cell.y + 1)});
        rows.back().push_back(fmt::format("{:^{}}", cells[cell], width));
    });
    return align_columns(rows);
}

std::string orders_left(const Scenario& scenario, const Piece& piece) {
    std::vector<std::string> abilities;
    for (const AbilityId id : scenario.unit(piece.unit).abilities) {
        abilities.push_back(scenario.ability(id).id);
        if (scenario.ability(id).uses > 0)
            abilities.back() += fmt::format(" ({} left)", uses_left(scenario, piece, id));
        if (is_cooling(scenario, piece, id))
            abilities.back() += fmt::format(" (ready in {})", turns_to_wait(scenario, piece, id));
    }
    if (has_status(scenario.content, piece, standard::frozen)) return "";
    if (piece.has_extra_move) return "can move";
    if (piece.acted || (piece.moved && abilities.empty())) return "done";
    if (abilities.empty()) return "can move";
    return fmt::format("can {}attack with {}",
                       piece.moved || web_on(scenario.content, piece) != 0 ? "" : "move, and ",
                       fmt::join(abilities, " or "));
}

std::string activity_text(const Scenario& scenario, const State& state, const Piece& piece) {
    // A preview that loses the battle still says what is announced, as the player will avoid it.
    if (state.phase != Phase::squad || state.outcome == Outcome::won) return "";
    if (piece.side == Side::squad)
        return state.outcome == Outcome::lost ? "" : orders_left(scenario, piece);
    if (!piece.has_intent()) return piece.cargo ? "cargo" : "";
    const auto target = intent_target(scenario, state, piece);
    const std::string attack =
        fmt::format("attack {}: {}", piece.order, aim_text(scenario.content, piece.intent.aim()));
    if (!target) {
        const Refusal reason = misfire(scenario, state, piece).value_or(Refusal::off_board);
        return fmt::format("{}, will not fire ({})", attack, keyword(reason));
    }
    const Piece* victim = state.piece_at(*target);
    return fmt::format("{}, lands on {}{}", attack, place_text(*target),
                       victim != nullptr ? " (" + scenario.name_of(victim->id) + ")" : "");
}

/// The hazards, and any mission or bonus beyond the usual.
std::string goals(const Scenario& scenario, const State& state) {
    const Setup& setup = scenario.setup;
    std::vector<Row> rows;
    for_each_hazard(scenario, state, [&](const Hazard& hazard, int order) {
        rows.push_back({fmt::format("hazard {}", order),
                        fmt::format("{}: {}", keyword(hazard.kind), summary(hazard))});
    });
    for (const CounterId id : InPlay(scenario).counters())
        rows.push_back({scenario.counter(id).id, std::to_string(state.counters[id.index()])});
    if (setup.mission != Mission::protect || setup.has_conditions())
        rows.push_back(
            {"mission", printable(mission_text(scenario.content, setup, state.had_cargo))});
    for (const Bonus& bonus : setup.bonuses) {
        rows.push_back(
            {"bonus", fmt::format("{}, which pays {}: {}",
                                  printable(summary(scenario.content, setup, bonus)), bonus.scrap,
                                  keyword(progress_of(scenario, state, bonus)))});
    }
    return rows.empty() ? "" : align_columns(rows);
}

}  // namespace

std::string picture(const Scenario& scenario, const State& state) {
    std::vector<Row> rows;
    for (const Piece& piece : state.pieces) {
        rows.push_back({scenario.name_of(piece.id), std::string(keyword(piece.side)),
                        scenario.unit(piece.unit).id, place_text(piece.at),
                        fmt::format("{}/{} HP{}{}", piece.hp, piece.max_hp,
                                    condition_text(scenario.content, piece, ", "),
                                    scenario.is_target(piece.id) ? ", target" : ""),
                        activity_text(scenario, state, piece)});
    }
    for (std::size_t i = 0; i < scenario.setup.reinforcements.size(); ++i) {
        const Placement& arrival = scenario.setup.reinforcements[i];
        if (!is_due(scenario, state, i)) continue;
        rows.push_back({arrival.id, "enemy", scenario.unit(arrival.unit).id, place_text(arrival.at),
                        "", "arrives after this turn"});
    }
    const std::string heading = state.phase == Phase::deploy
                                    ? "Deployment: move the squad to any cells marked ':', then end"
                                    : fmt::format("Turn {} of {}: {}", state.turn,
                                                  scenario.setup.turns, keyword(state.outcome));
    return fmt::format("{}\n{}\n{}{}", heading, draw_board(scenario, state), align_columns(rows),
                       goals(scenario, state));
}

std::string briefing(const Scenario& scenario) {
    const Content& content = scenario.content;
    const InPlay used(scenario);
    std::vector<Row> units;
    std::vector<Row> abilities;
    const auto add = [](std::vector<Row>& rows, const Labelled& thing, const std::string& text) {
        rows.push_back({thing.id, printable(text)});
    };
    for (const UnitId id : used.units)
        add(units, scenario.unit(id), summary(content, scenario.unit(id)));
    for (const AbilityId id : used.abilities)
        add(abilities, scenario.ability(id), summary(content, scenario.ability(id)));
    const bool has_ranged =
        std::any_of(used.abilities.begin(), used.abilities.end(),
                    [&](AbilityId id) { return scenario.ability(id).kind == AimKind::ranged; });
    const bool has_cargo = start(scenario).had_cargo;
    return fmt::format(
        R"({}. You lose with your last squad piece{}.
On the board: [squad]  <enemy>  ### rock  ( ) chasm  + an enemy arrives  !2 where attack 2 lands
              ~ water  T forest  %%% crag  ^ fire  = smoke  * the mission's cells

Units
{}Abilities
{}{}
Actions
  move ID CELL                       once a turn for each piece, and not after its attack
  attack ID ABILITY DIR [DISTANCE]   DIR is north, east, south or west; artillery takes a distance
  attack ID ABILITY                  for an ability that aims at its user
{}  end                                the announced attacks fire, in their order
)",
        capitalised(printable(mission_text(scenario.content, scenario.setup, has_cargo))),
        has_cargo ? " or your last cargo" : "", align_columns(units), align_columns(abilities),
        rules_briefing(scenario, used),
        has_ranged ? "  attack ID ABILITY CELL             for a ranged ability\n" : "");
}

}  // namespace sortie::grid
