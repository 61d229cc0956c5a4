#pragma once

#include <cstdint>

#include "ai/gridless/distance_cache.hpp"
#include "rules/gridless/rules.hpp"

namespace sortie::ai {

/// How good the state looks for a side: the outcome, then points, pieces and HP, then nearness to
/// the objectives. It is an estimate, which is one reason why no gridless plan is ever proven.
/// Without a distance cache, nearness is as the crow flies.
std::int64_t prospects(const gridless::Scenario& scenario, const gridless::State& state,
                       gridless::Side side = gridless::Side::blue,
                       DistanceCache* distance_cache = nullptr);

}  // namespace sortie::ai
