#pragma once

#include "rulesets/gridless/ai/activation.hpp"
#include "sortie/parts/opponent.hpp"

namespace sortie::gridless {

/// Plays each red piece by its brain, in written order.
class RedSide final : public Opponent<Rules> {
public:
    std::vector<Action> respond(const Scenario& scenario, const State& state) const override;
};

/// Plays red's brains on the state until a player is to act, and returns what they did.
std::vector<Action> play_brains(Planning& planning, State& state);

/// The opponent that a pack's battles are played against.
inline std::shared_ptr<const Opponent<Rules>> opponent_for(const Scenario& /*scenario*/) {
    return std::make_shared<RedSide>();
}

}  // namespace sortie::gridless
