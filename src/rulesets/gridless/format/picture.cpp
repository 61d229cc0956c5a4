#include "rulesets/gridless/format/picture.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "base/columns.hpp"
#include "mechanics/format/piece_state.hpp"
#include "rulesets/gridless/format/notation.hpp"
#include "rulesets/gridless/format/summaries.hpp"
#include "rulesets/gridless/rules/sight.hpp"
#include "schema/decimal.hpp"

namespace sortie::gridless {
namespace {

/// Its id's initial: a capital for blue, a small letter for the others.
char initial(const Scenario& scenario, const Piece& piece) {
    const std::string small = folded(scenario.name_of(piece.id));
    return (piece.side == Side::blue ? capitalised(small) : small).front();
}

char mark_of(const Content& content, const Feature& feature) {
    if (feature.tile != TileId::none) return (content[feature.tile].letter + '*').front();
    constexpr std::array marks{'#', '=', '%', '@', '~'};
    return marks[static_cast<std::size_t>(feature.kind)];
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
    const auto paint = [&](const Shape& shape, Length fringe, char mark) {
        for (Length y = 0; y <= arena.y; y += down) {
            for (Length x = 0; x <= arena.x; x += across) {
                if (compare_distance(shape, {x, y}, fringe) <= 0)
                    rows[row_of(y)][column_of(x)] = mark;
            }
        }
    };
    for (const Objective& objective : scenario.setup.objectives) {
        paint({objective.area(), {}}, 0, '.');
        rows[row_of(objective.at.y)][column_of(objective.at.x)] = '+';
    }
    // With a fringe, so that a thin wall does not fall between two rows.
    for (std::size_t i = 0; i < scenario.setup.terrain.size(); ++i) {
        const Feature& feature = scenario.setup.terrain[i];
        if (!state.cleared[i])
            paint(feature.shape, feature.is_solid() ? across : 0,
                  mark_of(scenario.content, feature));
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
        if (!scenario.unit(piece.unit).has_shot() ||
            check(scenario, state, Shoot{piece.id, target.id}))
            continue;
        text += (text.empty() ? "can be shot by " : ", ") + scenario.name_of(piece.id);
    }
    return text;
}

std::string announced(const Scenario& scenario, const State& state) {
    std::vector<Row> rows;
    for (const Piece& piece : state.pieces) {
        if (!piece.has_intent()) continue;
        const Landing landing = landing_of(scenario, state, piece, piece.intent);
        rows.push_back({fmt::format("{} {}", keyword(piece.side), piece.intent.order),
                        scenario.name_of(piece.id), scenario.ability(piece.intent.ability).id,
                        landing.hit ? "at " + scenario.name_of(*landing.hit)
                                    : "to " + point_text(landing.at)});
    }
    std::sort(rows.begin(), rows.end(), [](const Row& a, const Row& b) {
        return std::pair(a[0].size(), a[0]) < std::pair(b[0].size(), b[0]);
    });
    return rows.empty() ? "" : "Announced\n" + align_columns(rows);
}

std::string options_briefing(const Scenario& scenario) {
    std::vector<Row> abilities;
    abilities.reserve(scenario.content.abilities.size());
    for (const Ability& ability : scenario.content.abilities)
        abilities.push_back({ability.id, printable(summary_of(scenario.content, ability))});
    std::vector<Row> terrain;
    for (const Feature& feature : scenario.setup.terrain) {
        const Shape& shape = feature.shape;
        std::string place =
            point_text(shape.circle.centre) + ", radius " + millionths_text(shape.circle.radius);
        if (!shape.is_round()) place.clear();
        for (const Point corner : shape.corners)
            place += (place.empty() ? "" : " ") + point_text(corner);
        terrain.push_back({std::string(1, mark_of(scenario.content, feature)),
                           summary_of(scenario.content, feature), place});
    }
    std::string text = R"(  move ID X Y via X Y       through waypoints
  attack ID ABILITY TARGET  or X Y in place of TARGET
)";
    if (!abilities.empty()) text += "\nAbilities\n" + align_columns(abilities);
    if (!terrain.empty()) text += "\nTerrain\n" + align_columns(terrain);
    if (const std::string own = rules_briefing(scenario, InPlay(scenario)); !own.empty())
        text += "\n" + own;
    const std::string rules = options_summary(scenario);
    return text + (rules.empty() ? "" : "\n" + rules + "\n");
}

}  // namespace

std::string picture(const Scenario& scenario, const State& state) {
    std::vector<Row> rows;
    for (const Piece& piece : state.pieces) {
        rows.push_back({std::string(1, initial(scenario, piece)), scenario.name_of(piece.id),
                        std::string(keyword(piece.side)), point_text(piece.at),
                        fmt::format("{}/{} HP, {} AP{}", piece.hp, piece.max_hp, piece.ap,
                                    condition_text(scenario.content, piece, ", ")),
                        shooters(scenario, state, piece)});
    }
    for (const Objective& objective : scenario.setup.objectives) {
        rows.push_back({"+", objective.id, std::string(keyword(status_of(state, objective))),
                        point_text(objective.at),
                        fmt::format("radius {} m", millionths_text(objective.radius))});
    }
    for (const CounterId id : InPlay(scenario).counters())
        rows.push_back({"", scenario.counter(id).id, std::to_string(state.counters[id.index()])});
    const std::string_view to_act =
        state.hot_seat && state.outcome == Outcome::ongoing ? ", red to act" : "";
    return fmt::format(
        "Round {} of {}, blue {}, red {}: {}{}\n{}{}", state.turn, scenario.setup.turns,
        state.score.blue, state.score.red, keyword(state.outcome),
        state.outcome == Outcome::blue || state.outcome == Outcome::red ? " wins" : to_act,
        draw_arena(scenario, state), align_columns(rows) + announced(scenario, state));
}

std::string briefing(const Scenario& scenario) {
    std::vector<Row> units;
    units.reserve(scenario.content.units.size());
    for (const Unit& unit : scenario.content.units)
        units.push_back({unit.id, summary_of(scenario.content, unit)});
    return fmt::format(
        R"(You are blue. Each objective that one side holds alone at the end of a round gives it a point.
The first side to lead with {} wins.

Units
{}
Actions
  move ID X Y       1 AP; in metres, with x to the right and y down
  shoot ID TARGET   1 AP
  end               red acts, and the round is scored
{})",
        scenario.setup.points_to_win, align_columns(units),
        scenario.has_core_rules_only() ? "" : options_briefing(scenario));
}

}  // namespace sortie::gridless
