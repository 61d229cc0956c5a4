#include <algorithm>
#include <array>

#include "rules/gridless/rules.hpp"

// There are too many points to list, so `legal_actions` offers the ones that a plan is made of.

namespace sortie::gridless {
namespace {

/// Sixteen headings, about evenly spread.
constexpr std::array<Point, 16> headings{{{12, 0},
                                          {12, 5},
                                          {12, 12},
                                          {5, 12},
                                          {0, 12},
                                          {-5, 12},
                                          {-12, 12},
                                          {-12, 5},
                                          {-12, 0},
                                          {-12, -5},
                                          {-12, -12},
                                          {-5, -12},
                                          {0, -12},
                                          {5, -12},
                                          {12, -12},
                                          {12, -5}}};

std::vector<Point> points_of_interest(const Scenario& scenario, const State& state,
                                      const Piece& piece) {
    const Unit& unit = scenario.unit(piece.unit);
    std::vector<Point> points;
    for (const Objective& objective : scenario.setup.objectives) {
        points.push_back(objective.at);
        points.push_back(advance(objective.at, piece.at, objective.radius));
    }
    for (const Piece& other : state.pieces) {
        if (other.side != piece.side) points.push_back(advance(other.at, piece.at, unit.range));
    }
    const Point arena = scenario.setup.arena;
    for (const Point heading : headings) {
        constexpr Length beyond_any_arena = max_arena_side / 8;
        const Point far{piece.at.x + heading.x * beyond_any_arena,
                        piece.at.y + heading.y * beyond_any_arena};
        const Point end = advance(piece.at, far, unit.move);
        points.push_back(
            {std::clamp<Length>(end.x, 0, arena.x), std::clamp<Length>(end.y, 0, arena.y)});
    }
    return points;
}

}  // namespace

std::vector<Action> legal_actions(const Scenario& scenario, const State& state) {
    std::vector<Action> actions;
    for (const Piece& piece : state.pieces) {
        if (piece.side != state.phase) continue;
        const auto own = static_cast<std::ptrdiff_t>(actions.size());
        const auto offer = [&](const Action& action) {
            if (check(scenario, state, action)) return;
            if (std::find(actions.begin() + own, actions.end(), action) != actions.end()) return;
            actions.push_back(action);
        };
        for (const Piece& target : state.pieces) offer(Shoot{piece.id, target.id});
        for (const Point point : points_of_interest(scenario, state, piece)) {
            offer(Move{piece.id, advance(piece.at, point, scenario.unit(piece.unit).move)});
        }
    }
    if (!check(scenario, state, End{})) actions.emplace_back(End{});
    return actions;
}

}  // namespace sortie::gridless
