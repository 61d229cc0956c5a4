#pragma once

#include "ai/gridless/activation.hpp"
#include "sortie/parts/opponent.hpp"

namespace sortie::ai {

/// Plays each red piece by its brain, in written order.
class RedSide final : public Opponent<gridless::Rules> {
public:
    std::vector<gridless::Action> respond(const gridless::Scenario& scenario,
                                          const gridless::State& state) const override;
};

/// Plays red's brains on the state until a player is to act, and returns what they did.
std::vector<gridless::Action> play_brains(Planning& planning, gridless::State& state);

}  // namespace sortie::ai
