#pragma once

#include "rulesets/gridless/ai/activation.hpp"
#include "sortie/parts/opponent.hpp"

namespace sortie::gridless {

/// Plays each red piece by its brain, in written order, until a player is to act. It works in small
/// steps, so that it can pause.
class RedTurn {
public:
    /// The planning must outlive it.
    RedTurn(Planning& planning, const State& state)
        : planning_(planning), scenario_(planning.scenario), state_(state) {}

    bool is_finished() const { return !Rules::opponent_to_act(state_); }
    void step();

    const State& state() const { return state_; }
    const std::vector<Action>& actions() const { return actions_; }

private:
    void begin_next();
    void activate(PieceId id, int ap);
    void play(const Action& action);

    Planning& planning_;
    const Scenario& scenario_;
    State state_;
    std::vector<Action> actions_;
    FixedVector<PieceId, max_pieces> actors_;
    std::size_t humans_ = 0;
    std::size_t begun_ = 0;  ///< It counts through the actors twice.
    Random random_{0};
    std::optional<Activation> activation_;
    PieceId guard_;
    int guard_ap_ = 0;
};

class RedSide final : public Opponent<Rules> {
public:
    std::vector<Action> respond(const Scenario& scenario, const State& state) const override;
    std::unique_ptr<Deliberation<Rules>> deliberate(const Scenario& scenario,
                                                    const State& state) const override;
};

/// Plays red's brains on the state until a player is to act, and returns what they did.
std::vector<Action> play_brains(Planning& planning, State& state);

/// The opponent that a pack's battles are played against.
inline std::shared_ptr<const Opponent<Rules>> opponent_for(const Scenario& /*scenario*/) {
    return std::make_shared<RedSide>();
}

}  // namespace sortie::gridless
