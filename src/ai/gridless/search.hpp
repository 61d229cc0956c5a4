#pragma once

#include <vector>

#include "ai/solution.hpp"
#include "rules/gridless/rules.hpp"
#include "sortie/parts/random.hpp"

// Both searches try sampled points only, and see red's answer as a player's preview of `end` does.

namespace sortie::ai {

/// The player's actions for this turn, judged one round ahead, without the final `end`.
std::vector<gridless::Action> greedy_plan(const gridless::Scenario& scenario,
                                          const gridless::State& state, Random ties);

/// Keeps more plans in view, and plays the best few on for some rounds before it chooses.
Solution<gridless::Action> solve(const gridless::Scenario& scenario, const gridless::State& state,
                                 const Query& query = {});

}  // namespace sortie::ai
