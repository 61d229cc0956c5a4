#pragma once

#include <vector>

#include "engine/solution.hpp"
#include "rulesets/gridless/rules/rules.hpp"
#include "sortie/parts/random.hpp"

// For plain scenarios, where red's answer is so cheap that every line can be judged by it.

namespace sortie::gridless {

std::vector<Action> narrow_beam_plan(const Scenario& scenario, const State& state, Random ties);

/// Keeps more plans in view, and plays the best few on for some rounds before it chooses.
Solution<Action> wide_beam_plan(const Scenario& scenario, const State& state, const Query& query);

}  // namespace sortie::gridless
