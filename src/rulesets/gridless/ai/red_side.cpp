#include "rulesets/gridless/ai/red_side.hpp"

#include "rulesets/gridless/ai/guard.hpp"

namespace sortie::gridless {
namespace {

class RedTurn {
public:
    RedTurn(Planning& planning, State& state, std::vector<Action>& actions)
        : planning_(planning), scenario_(planning.scenario), state_(state), actions_(actions) {}

    void play_out() {
        FixedVector<PieceId, max_pieces> actors;
        std::size_t humans = 0;
        for (const Piece& piece : state_.pieces) {
            if (piece.side != Side::red || scenario_.placement(piece.id).brain == Brain::idle)
                continue;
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
        const Placement& placement = scenario_.placement(id);
        const auto weights = placement.tuning
                                 ? scenario_.content.brains[placement.tuning->index()].weights
                                 : weights_of(placement.brain);
        if (!weights) return guard(id, ap);
        Random whim = Random::derived_from(
            {scenario_.setup.seed, static_cast<std::uint64_t>(state_.turn), id.index()});
        for (const Action& action : plan_activation(planning_, state_, id, *weights, ap, whim))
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
