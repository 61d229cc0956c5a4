#pragma once

#include "rulesets/grid/rules/state.hpp"

namespace sortie::grid {

/// How much of a piece's turn a planner has time to try. Only a pack with very many wide abilities
/// or a board with very many pieces makes that less than all.
struct Allowance {
    CellSet elsewhere;       ///< The destinations to try.
    std::size_t stride = 1;  ///< It tries one aim in this many.
};

/// The piece has an equal share of its side's `budget`, which is counted in cells that effects act
/// on. If it cannot try every destination, it keeps those nearest to a foe.
Allowance allowance_for(const Scenario& scenario, const State& state, const Piece& piece,
                        std::size_t budget);

}  // namespace sortie::grid
