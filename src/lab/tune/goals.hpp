#pragma once

#include "engine/targets.hpp"
#include "lab/sim/experiment.hpp"
#include "lab/tune/search/goal.hpp"

namespace sortie::lab {

/// What `sim` would be asked, to play the series.
ExperimentRequest request_for(const GameSeries& series, const std::string& pack,
                              std::uint64_t seed);

/// The targets of a pack as goals. Those that can be judged on the same games share a series.
Result<TuningGoals> goals_of(const std::vector<BalanceTarget>& targets, const Node& root,
                             const Pack& pack, const std::string& path);

}  // namespace sortie::lab
