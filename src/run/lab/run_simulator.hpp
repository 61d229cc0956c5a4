#pragma once

#include "lab/sim/experiment.hpp"
#include "lab/sim/game_loop.hpp"
#include "rulesets/grid/ruleset.hpp"

namespace sortie::lab {

/// `RulesetLab::add_runs`. Each run tests its own invariants throughout, and those of its battles.
Result<std::vector<Playable>> add_grid_runs(const SimRules<grid::Rules>& rules, const Pack& pack,
                                            const Pack& main, const RunChoice& choice,
                                            Study& study);

/// `RulesetLab::add_layout`.
Result<std::vector<Playable>> add_grid_layout(const SimRules<grid::Rules>& rules, const Pack& pack,
                                              std::size_t index, const Party& party, Study& study);

}  // namespace sortie::lab
