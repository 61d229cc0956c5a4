#pragma once

#include <vector>

#include "rules/grid/rules.hpp"
#include "sortie/parts/random.hpp"

namespace sortie::ai {

/// How the solver bot plays in a run. The solver's ranking is about one turn: it will not give 1 HP
/// of the squad's, which the next battle restores, to destroy an enemy. So its plan is one among
/// those of a beam search, and the one that is worth most is played. Without the final `end`.
std::vector<grid::Action> long_game_plan(const grid::Scenario& scenario, const grid::State& state,
                                         Random ties);

}  // namespace sortie::ai
