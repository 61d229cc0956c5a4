#include <algorithm>

#include <fmt/format.h>

#include "cli/terminal/picture.hpp"
#include "formats/columns.hpp"
#include "formats/grid/notation.hpp"
#include "formats/grid/sentences.hpp"
#include "rules/grid/aim.hpp"
#include "rules/grid/turn.hpp"

namespace sortie::cli {
namespace {

using namespace grid;
using formats::place_text;
using formats::Row;

constexpr std::size_t label_length = 6;

std::string draw_board(const Scenario& scenario, const State& state) {
    CellMap<std::string> cells;
    state.board.for_each_cell([&](Cell cell) {
        constexpr auto symbols = keyword_list(".", "###", "( )");
        cells[cell] = symbols[static_cast<std::size_t>(state.board.terrain(cell))];
    });
    for (std::size_t i = 0; i < scenario.setup.reinforcements.size(); ++i) {
        if (is_due(scenario, state, i)) cells[scenario.setup.reinforcements[i].at] = "+";
    }
    for (const Piece& piece : state.pieces) {
        const std::string name = scenario.name_of(piece.id).substr(0, label_length);
        constexpr auto brackets = keyword_list("[]", "<>", "");
        const std::string_view pair = brackets[static_cast<std::size_t>(piece.side)];
        cells[piece.at] = pair.empty() ? name : pair[0] + name + pair[1];
    }
    for (const Piece& piece : state.pieces) {
        if (const auto target = intent_target(scenario, state, piece))
            cells[*target] += fmt::format("!{}", piece.order);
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
    return formats::align_columns(rows);
}

std::string doing(const Scenario& scenario, const State& state, const Piece& piece) {
    if (state.phase != Phase::squad || state.outcome != Outcome::ongoing) return "";
    if (piece.side == Side::squad) {
        std::vector<std::string_view> abilities;
        for (const AbilityId id : scenario.unit(piece.unit).abilities)
            abilities.push_back(scenario.ability(id).id);
        if (piece.acted || (piece.moved && abilities.empty())) return "done";
        if (abilities.empty()) return "can move";
        return fmt::format("can {}attack with {}", piece.moved ? "" : "move, and ",
                           fmt::join(abilities, " or "));
    }
    if (!piece.has_intent()) return scenario.unit(piece.unit).cargo ? "cargo" : "";
    const auto target = intent_target(scenario, state, piece);
    const Piece* victim = target ? state.piece_at(*target) : nullptr;
    return fmt::format("attack {}: {}, {}{}", piece.order,
                       formats::aim_text(scenario.content, piece.intent),
                       target ? "lands on " + place_text(*target) : "off the board",
                       victim != nullptr ? " (" + scenario.name_of(victim->id) + ")" : "");
}

}  // namespace

std::string picture(const Scenario& scenario, const State& state) {
    std::vector<Row> rows;
    for (const Piece& piece : state.pieces) {
        rows.push_back({scenario.name_of(piece.id), std::string(keyword(piece.side)),
                        scenario.unit(piece.unit).id, place_text(piece.at),
                        fmt::format("{}/{} HP", piece.hp, piece.max_hp),
                        doing(scenario, state, piece)});
    }
    for (std::size_t i = 0; i < scenario.setup.reinforcements.size(); ++i) {
        const Placement& arrival = scenario.setup.reinforcements[i];
        if (!is_due(scenario, state, i)) continue;
        rows.push_back({arrival.id, "enemy", scenario.unit(arrival.unit).id, place_text(arrival.at),
                        "", "arrives after this turn"});
    }
    return fmt::format("Turn {} of {}: {}\n{}\n{}", state.turn, scenario.setup.turns,
                       keyword(state.outcome), draw_board(scenario, state),
                       formats::align_columns(rows));
}

std::string briefing(const Scenario& scenario) {
    std::vector<Row> abilities;
    for (const Ability& ability : scenario.content.abilities)
        abilities.push_back({ability.id, formats::summary(ability)});
    std::vector<Row> units;
    for (const Unit& unit : scenario.content.units)
        units.push_back({unit.id, formats::summary(unit)});
    return fmt::format(
        R"(Destroy every enemy, or last {} turns. You lose with your last squad piece or your last cargo.
On the board: [squad]  <enemy>  ### rock  ( ) chasm  + an enemy arrives  !2 where attack 2 lands

Units
{}Abilities
{}
Actions
  move ID CELL                       once a turn for each piece, and not after its attack
  attack ID ABILITY DIR [DISTANCE]   DIR is north, east, south or west; artillery takes a distance
  end                                the announced attacks fire, in their order
)",
        scenario.setup.turns, formats::align_columns(units), formats::align_columns(abilities));
}

}  // namespace sortie::cli
