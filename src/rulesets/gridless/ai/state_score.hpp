#pragma once

#include <cstdint>

#include "rulesets/gridless/ai/distance_cache.hpp"
#include "rulesets/gridless/rules/rules.hpp"

namespace sortie::gridless {

/// How good the state looks for a side: the outcome, then points, pieces and HP, then nearness to
/// the objectives. It is an estimate, which is one reason why no gridless plan is ever proven.
std::int64_t state_score(const Scenario& scenario, const State& state, Side side,
                         DistanceCache& distance_cache);

}  // namespace sortie::gridless
