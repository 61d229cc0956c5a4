#pragma once

#include "engine/run_choice.hpp"
#include "lab/sim/game_loop.hpp"
#include "lab/sim/study.hpp"
#include "rulesets/grid/ruleset.hpp"

namespace sortie::lab {

/// `RulesetLab::add_runs`. Each run tests its own invariants throughout, and those of its battles.
Result<std::vector<Playable>> add_grid_runs(const SimRules<grid::Rules>& rules, const Pack& pack,
                                            const Pack& main, const RunChoice& choice,
                                            Study& study);

}  // namespace sortie::lab
