#pragma once

#include <memory>
#include <vector>

#include "engine/advisor.hpp"
#include "engine/solution.hpp"
#include "rulesets/gridless/rules/rules.hpp"
#include "sortie/parts/random.hpp"

// The search tries sampled points only, and sees red's answer as a player's preview of `end` does.

namespace sortie::gridless {

/// The player's actions for this turn, judged one round ahead, without the final `end`.
std::vector<Action> greedy_plan(const Scenario& scenario, const State& state, Random ties);

/// Keeps more plans in view, and plays the best few on for some rounds before it chooses.
Solution<Action> solve(const Scenario& scenario, const State& state, const Query& query = {});

std::unique_ptr<Advisor<Rules>> advisor_for(const Scenario& scenario, const State& state,
                                            Horizon horizon);

}  // namespace sortie::gridless
