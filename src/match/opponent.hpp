#pragma once

#include <vector>

#include "match/ruleset.hpp"

namespace sortie {

/// Whoever plays the other side. It keeps nothing between calls, so a save needs only its actions.
template <Ruleset R>
class Opponent {
public:
    virtual ~Opponent() = default;

    /// Legal actions that lead from `state` to the player's next turn, or to an outcome.
    virtual std::vector<typename R::Action> respond(const typename R::Scenario& scenario,
                                                    const typename R::State& state) const = 0;
};

}  // namespace sortie
