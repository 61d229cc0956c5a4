#include "ai/gridless/guard.hpp"

namespace sortie::ai {
namespace {

using namespace gridless;

/// Null when the guard has nowhere to go: it is inside an objective, or there is none.
const Objective* objective_to_reach(const Scenario& scenario, const Piece& guard) {
    const Objective* nearest = nullptr;
    for (const Objective& objective : scenario.setup.objectives) {
        if (contains(objective.area(), guard.at)) return nullptr;
        if (nearest == nullptr || edge_is_closer(guard.at, objective.area(), nearest->area())) {
            nearest = &objective;
        }
    }
    return nearest;
}

const Piece* closest_blue(const State& state, const Piece& guard) {
    const Piece* closest = nullptr;
    for (const Piece& piece : state.pieces) {
        if (piece.side != Side::blue) continue;
        if (closest == nullptr || is_closer(guard.at, piece.at, closest->at)) closest = &piece;
    }
    return closest;
}

/// What the guard wants to do with its next AP. It stops when the rules refuse.
std::optional<Action> guard_wish(const Scenario& scenario, const State& state, const Piece& guard) {
    if (const Objective* objective = objective_to_reach(scenario, guard)) {
        const Point edge = advance(objective->at, guard.at, objective->radius);
        return Move{guard.id, advance(guard.at, edge, scenario.unit(guard.unit).move)};
    }
    if (const Piece* target = closest_blue(state, guard)) return Shoot{guard.id, target->id};
    return std::nullopt;
}

}  // namespace

std::vector<Action> RedSide::respond(const Scenario& scenario, const State& state) const {
    State board = state;
    std::vector<Action> actions;
    const auto try_to_play = [&](const std::optional<Action>& action) {
        if (!action || check(scenario, board, *action)) return false;
        apply(scenario, board, *action);
        actions.push_back(*action);
        return true;
    };
    while (Rules::opponent_to_act(board)) {
        for (const Piece& piece : state.pieces) {
            if (piece.side != Side::red || scenario.placement(piece.id).brain == Brain::idle)
                continue;
            bool active = true;
            while (active) active = try_to_play(guard_wish(scenario, board, board.get(piece.id)));
        }
        try_to_play(End{});
    }
    return actions;
}

}  // namespace sortie::ai
