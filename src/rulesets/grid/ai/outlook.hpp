#pragma once

#include "rulesets/grid/rules/state.hpp"

namespace sortie::grid {

/// The enemies' prey: the squad, and all that it has to protect.
inline bool is_prey(const Piece& piece) {
    return piece.side == Side::squad || piece.cargo || piece.kept;
}

/// An `outlook` is counted in these parts of one HP.
constexpr int parts_of_hp = 4;

/// What a pack's own traits, statuses and tiles will be worth to the squad in the next turns, less
/// what they will be worth to the enemies. It is found by running their rules on a copy.
int outlook(const Scenario& scenario, const State& state);

}  // namespace sortie::grid
