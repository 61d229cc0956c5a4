#pragma once

#include <optional>

#include "rulesets/gridless/rules/rules.hpp"

namespace sortie::gridless {

/// What a guard does with its next AP: it walks to the nearest objective, and shoots from it.
/// Nothing if it stops.
std::optional<Action> guard_action(const Scenario& scenario, const State& state,
                                   const Piece& guard);

}  // namespace sortie::gridless
