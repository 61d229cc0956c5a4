#pragma once

#include <optional>

#include "rules/gridless/rules.hpp"

namespace sortie::ai {

/// What a guard does with its next AP: it walks to the nearest objective, and shoots from it.
/// Nothing if it stops.
std::optional<gridless::Action> guard_action(const gridless::Scenario& scenario,
                                             const gridless::State& state,
                                             const gridless::Piece& guard);

}  // namespace sortie::ai
