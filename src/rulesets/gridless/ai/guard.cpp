#include "rulesets/gridless/ai/guard.hpp"

#include <algorithm>

#include "rulesets/gridless/rules/movement.hpp"

namespace sortie::gridless {
namespace {

/// Nearest first. Empty when the guard has nowhere to go: it is inside one, or there is none.
std::vector<const Objective*> objectives_to_reach(const Scenario& scenario, const Piece& guard) {
    std::vector<const Objective*> all;
    for (const Objective& objective : scenario.setup.objectives) {
        if (contains(objective.area(), guard.at)) return {};
        all.push_back(&objective);
    }
    std::stable_sort(all.begin(), all.end(), [&](const Objective* a, const Objective* b) {
        return edge_is_closer(guard.at, a->area(), b->area());
    });
    return all;
}

/// The closest point on the objective's edge, or else the closest of some others that is free.
Point way_in(const Scenario& scenario, const State& state, const Piece& guard,
             const Objective& objective) {
    const Point edge = advance(objective.at, guard.at, objective.radius);
    if (fits(scenario, state, guard, edge)) return edge;
    constexpr Angle ways = 24;
    std::optional<Point> best;
    for (const Length radius : {objective.radius, objective.radius / 2}) {
        for (Angle way = 0; way < ways; ++way) {
            const Point at =
                along(objective.at, Direction::at(full_turn / ways * way).times(metre), radius);
            if (fits(scenario, state, guard, at) && (!best || is_closer(guard.at, at, *best)))
                best = at;
        }
    }
    return best.value_or(edge);
}

State alone(const Piece& piece) {
    State state;
    state.pieces.push_back(piece);
    return state;
}

std::optional<Action> closest_shot(const Scenario& scenario, const State& state,
                                   const Piece& guard) {
    const Piece* closest = nullptr;
    for (const Piece& piece : state.pieces) {
        if (piece.side == Side::blue &&
            (closest == nullptr || is_closer(guard.at, piece.at, closest->at)) &&
            !check(scenario, state, Shoot{guard.id, piece.id}))
            closest = &piece;
    }
    return closest != nullptr ? std::optional<Action>(Shoot{guard.id, closest->id}) : std::nullopt;
}

}  // namespace

std::optional<Action> guard_action(const Scenario& scenario, const State& state,
                                   const Piece& guard) {
    if (guard.ap == 0) return std::nullopt;
    const std::vector<const Objective*> objectives = objectives_to_reach(scenario, guard);
    if (objectives.empty()) return closest_shot(scenario, state, guard);
    for (const Objective* objective : objectives) {
        const Move wish{guard.id, way_in(scenario, state, guard, *objective)};
        if (const auto move = cut_short(scenario, state, wish, scenario.unit(guard.unit).move))
            return *move;
        // It tries the next only if the terrain has no way to this one.
        if (walk(scenario, alone(guard), wish, any_cost)) break;
    }
    return std::nullopt;
}

}  // namespace sortie::gridless
