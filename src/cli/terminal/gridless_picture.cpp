#include <algorithm>

#include <fmt/core.h>

#include "cli/terminal/picture.hpp"
#include "formats/columns.hpp"
#include "formats/decimal.hpp"
#include "formats/gridless/notation.hpp"

namespace sortie::cli {
namespace {

using namespace gridless;
using formats::millionths_text;
using formats::point_text;
using formats::Row;

/// Its id's initial: a capital for blue, a small letter for red.
char initial(const Scenario& scenario, const Piece& piece) {
    const std::string small = folded(scenario.name_of(piece.id));
    return (piece.side == Side::blue ? capitalised(small) : small).front();
}

std::string draw_arena(const Scenario& scenario, const State& state) {
    // A character is about twice as tall as it is wide, so circles stay round.
    const Point arena = scenario.setup.arena;
    const Length across = std::max({Length{1}, (arena.x + 59) / 60, (arena.y + 35) / 36});
    const Length down = 2 * across;
    const auto column_of = [&](Length x) {
        return static_cast<std::size_t>((x + across / 2) / across);
    };
    const auto row_of = [&](Length y) { return static_cast<std::size_t>((y + down / 2) / down); };

    std::vector<std::string> rows(row_of(arena.y) + 1, std::string(column_of(arena.x) + 1, ' '));
    for (const Objective& objective : scenario.setup.objectives) {
        for (Length y = 0; y <= arena.y; y += down) {
            for (Length x = 0; x <= arena.x; x += across) {
                if (contains(objective.area(), {x, y})) rows[row_of(y)][column_of(x)] = '.';
            }
        }
        rows[row_of(objective.at.y)][column_of(objective.at.x)] = '+';
    }
    for (const Piece& piece : state.pieces)
        rows[row_of(piece.at.y)][column_of(piece.at.x)] = initial(scenario, piece);

    const std::string border = "  +" + std::string(rows.front().size(), '-') + "+";
    std::string text = "  (0, 0)\n" + border + "\n";
    for (const std::string& row : rows) text += "  |" + row + "|\n";
    return text + border + " " + point_text(arena) + "\n";
}

std::string shooters(const Scenario& scenario, const State& state, const Piece& target) {
    std::string text;
    for (const Piece& piece : state.pieces) {
        if (check(scenario, state, Shoot{piece.id, target.id})) continue;
        text += (text.empty() ? "can be shot by " : ", ") + scenario.name_of(piece.id);
    }
    return text;
}

}  // namespace

std::string picture(const Scenario& scenario, const State& state) {
    std::vector<Row> rows;
    for (const Piece& piece : state.pieces) {
        rows.push_back(
            {std::string(1, initial(scenario, piece)), scenario.name_of(piece.id),
             std::string(keyword(piece.side)), point_text(piece.at),
             fmt::format("{}/{} HP, {} AP", piece.hp, scenario.unit(piece.unit).hp, piece.ap),
             shooters(scenario, state, piece)});
    }
    for (const Objective& objective : scenario.setup.objectives) {
        rows.push_back({"+", objective.id, std::string(keyword(status_of(state, objective))),
                        point_text(objective.at),
                        fmt::format("radius {} m", millionths_text(objective.radius))});
    }
    return fmt::format(
        "Round {} of {}, blue {}, red {}: {}{}\n{}{}", state.turn, scenario.setup.turns,
        state.score.blue, state.score.red, keyword(state.outcome),
        state.outcome == Outcome::blue || state.outcome == Outcome::red ? " wins" : "",
        draw_arena(scenario, state), formats::align_columns(rows));
}

std::string briefing(const Scenario& scenario) {
    std::vector<Row> units;
    for (const Unit& unit : scenario.content.units) {
        units.push_back({unit.id, fmt::format("{} HP, {} AP, moves {} m, shoots {} m for {} damage",
                                              unit.hp, unit.ap, millionths_text(unit.move),
                                              millionths_text(unit.range), unit.damage)});
    }
    return fmt::format(
        R"(You are blue. Each objective that one side holds alone at the end of a round gives it a point.
The first side to lead with {} wins.

Units
{}
Actions
  move ID X Y       1 AP; in metres, with x to the right and y down
  shoot ID TARGET   1 AP
  end               red acts, and the round is scored
)",
        scenario.setup.points_to_win, formats::align_columns(units));
}

}  // namespace sortie::cli
