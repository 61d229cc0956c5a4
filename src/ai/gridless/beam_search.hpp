#pragma once

#include <vector>

#include "ai/solution.hpp"
#include "rules/gridless/rules.hpp"
#include "sortie/parts/random.hpp"

// For plain scenarios, where red's answer is so cheap that every line can be judged by it.

namespace sortie::ai {

std::vector<gridless::Action> narrow_beam_plan(const gridless::Scenario& scenario,
                                               const gridless::State& state, Random ties);

/// Keeps more plans in view, and plays the best few on for some rounds before it chooses.
Solution<gridless::Action> wide_beam_plan(const gridless::Scenario& scenario,
                                          const gridless::State& state, const Query& query);

}  // namespace sortie::ai
