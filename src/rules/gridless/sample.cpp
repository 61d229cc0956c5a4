#include <algorithm>
#include <array>
#include <cstdlib>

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

/// The point `length` from `centre` on the ray that runs along `heading`.
Point along(Point centre, Point heading, Length length) {
    const Length size = std::max(std::abs(heading.x), std::abs(heading.y));
    if (size == 0) return centre;
    const Length scale = 3 * max_arena_side / 2 / size;
    return advance(centre, {centre.x + heading.x * scale, centre.y + heading.y * scale}, length);
}

Point heading_from(Point from, Point to) { return {to.x - from.x, to.y - from.y}; }

std::vector<Point> points_of_interest(const Scenario& scenario, const State& state,
                                      const Piece& piece) {
    constexpr Length safety_margin = metre / 100;
    const Unit& unit = scenario.unit(piece.unit);
    std::vector<Point> points;
    const Piece* nearest_foe = nullptr;
    for (const Piece& other : state.pieces) {
        if (other.side == piece.side) continue;
        points.push_back(advance(other.at, piece.at, unit.range));
        points.push_back(along(other.at, heading_from(other.at, piece.at),
                               scenario.unit(other.unit).range + safety_margin));
        if (nearest_foe == nullptr || is_closer(piece.at, other.at, nearest_foe->at))
            nearest_foe = &other;
    }
    for (const Objective& objective : scenario.setup.objectives) {
        points.push_back(objective.at);
        points.push_back(advance(objective.at, piece.at, objective.radius));
        if (nearest_foe == nullptr) continue;
        points.push_back(advance(objective.at, nearest_foe->at, objective.radius));
        points.push_back(
            along(objective.at, heading_from(nearest_foe->at, objective.at), objective.radius));
    }
    for (const Point heading : headings) points.push_back(along(piece.at, heading, unit.move));
    return points;
}

}  // namespace

std::vector<Action> sampled_actions(const Scenario& scenario, const State& state,
                                    const Piece& piece) {
    std::vector<Action> actions;
    if (piece.side != state.phase || piece.ap == 0) return actions;
    const auto offer = [&](const Action& action) {
        if (check(scenario, state, action)) return;
        if (std::find(actions.begin(), actions.end(), action) == actions.end())
            actions.push_back(action);
    };
    for (const Piece& target : state.pieces) offer(Shoot{piece.id, target.id});
    const Point arena = scenario.setup.arena;
    for (const Point point : points_of_interest(scenario, state, piece)) {
        const Point inside{std::clamp<Length>(point.x, 0, arena.x),
                           std::clamp<Length>(point.y, 0, arena.y)};
        offer(Move{piece.id, advance(piece.at, inside, scenario.unit(piece.unit).move)});
    }
    return actions;
}

std::vector<Action> legal_actions(const Scenario& scenario, const State& state) {
    std::vector<Action> actions;
    for (const Piece& piece : state.pieces) {
        const std::vector<Action> own = sampled_actions(scenario, state, piece);
        actions.insert(actions.end(), own.begin(), own.end());
    }
    if (!check(scenario, state, End{})) actions.emplace_back(End{});
    return actions;
}

}  // namespace sortie::gridless
