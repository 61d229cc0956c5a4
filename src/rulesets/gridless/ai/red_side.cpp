#include "rulesets/gridless/ai/red_side.hpp"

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

/// What a guard does with its next AP: it walks to the nearest objective, and shoots from it.
/// Nothing if it stops.
std::optional<Action> guard_action(const Scenario& scenario, const State& state,
                                   const Piece& guard) {
    if (guard.ap == 0) return std::nullopt;
    const std::vector<const Objective*> objectives = objectives_to_reach(scenario, guard);
    if (objectives.empty()) return closest_shot(scenario, state, guard);
    for (const Objective* objective : objectives) {
        const Move wish{guard.id, way_in(scenario, state, guard, *objective)};
        if (const auto move = cut_short(scenario, state, wish, move_of(scenario, state, guard)))
            return *move;
        // It tries the next only if the terrain has no way to this one.
        if (walk(scenario, alone(guard), wish, any_cost)) break;
    }
    return std::nullopt;
}

class RedTurn {
public:
    RedTurn(Planning& planning, State& state, std::vector<Action>& actions)
        : planning_(planning), scenario_(planning.scenario), state_(state), actions_(actions) {}

    void play_out() {
        FixedVector<PieceId, max_pieces> actors;
        std::size_t humans = 0;
        for (const Piece& piece : state_.pieces) {
            if (piece.side != Side::red || scenario_.brain_of(piece.id) == Brain::idle) continue;
            scenario_.is_human(piece.id) ? void(++humans) : actors.push_back(piece.id);
        }
        for (std::size_t i = 0; i < actors.size(); ++i) {
            if (const Piece* piece = actor(actors[i]))
                activate(piece->id, ap_to_spend(scenario_, *piece, actors.size() - i + humans));
        }
        // What the last ones leave of a pool goes to whoever can use it.
        for (const PieceId id : actors) {
            const Piece* piece = actor(id);
            if (piece != nullptr && scenario_.setup.pool.red > 0 && humans == 0)
                activate(id, piece->ap);
        }
        if (state_.outcome == Outcome::ongoing) play(End{});
    }

private:
    /// Null if it is gone, or the battle is over.
    const Piece* actor(PieceId id) const {
        return state_.outcome == Outcome::ongoing ? state_.find(id) : nullptr;
    }

    void activate(PieceId id, int ap) {
        if (planning_.log != nullptr) planning_.log->push_back({id, state_});
        const Tuning* tuning = scenario_.tuning_of(id);
        const auto weights =
            tuning != nullptr ? tuning->weights : weights_of(scenario_.brain_of(id));
        if (!weights) return guard(id, ap);
        Random random = Random::derived_from(
            {scenario_.setup.seed, static_cast<std::uint64_t>(state_.turn), id.index()});
        for (const Action& action : plan_activation(planning_, state_, id, *weights, ap, random))
            play(action);
    }

    void guard(PieceId id, int ap) {
        for (; ap > 0 && actor(id) != nullptr; --ap) {
            const auto action = guard_action(scenario_, state_, state_.get(id));
            if (!action) return;
            play(*action);
        }
    }

    void play(const Action& action) {
        apply(scenario_, state_, action);
        actions_.push_back(action);
        if (planning_.log != nullptr && actor_of(action))
            planning_.log->back().chosen.push_back(action);
    }

    Planning& planning_;
    const Scenario& scenario_;
    State& state_;
    std::vector<Action>& actions_;
};

}  // namespace

std::vector<Action> play_brains(Planning& planning, State& state) {
    std::vector<Action> actions;
    while (Rules::opponent_to_act(state)) RedTurn(planning, state, actions).play_out();
    return actions;
}

std::vector<Action> RedSide::respond(const Scenario& scenario, const State& state) const {
    Planning planning{scenario};
    State board = state;
    return play_brains(planning, board);
}

}  // namespace sortie::gridless
