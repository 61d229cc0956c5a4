#pragma once

#include <cstdint>

#include "rulesets/grid/rules/state.hpp"

namespace sortie::grid {

/// Plays the turn out on `state`, and sums up what the board is then worth to the squad. Unlike a
/// `PlanScore`, it trades one good for another, and counts what tells only in later turns.
std::int64_t worth_after_ending(const Scenario& scenario, State& state);

}  // namespace sortie::grid
