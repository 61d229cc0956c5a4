#pragma once

#include "mechanics/outlook.hpp"
#include "rulesets/grid/rules/state.hpp"

namespace sortie::grid {

/// The enemies' prey: the squad, and all that it has to protect.
inline bool is_prey(const Piece& piece) {
    return piece.side == Side::squad || piece.cargo || piece.kept;
}

/// What a pack's own traits, statuses and tiles will be worth to the squad in the next turns, less
/// what they will be worth to the enemies. It is counted in `parts_of_hp`.
int outlook(const Scenario& scenario, const State& state);

}  // namespace sortie::grid
