#pragma once

#include "mechanics/outlook.hpp"
#include "rulesets/gridless/rules/evaluator.hpp"
#include "rulesets/gridless/rules/round.hpp"

namespace sortie::gridless {

/// What a pack's own traits, statuses and tiles will be worth to a side in the next rounds, less
/// what they will be worth to its foe. It is counted in `parts_of_hp`.
inline int outlook(const Scenario& scenario, const State& state, Side side) {
    if (state.outcome != Outcome::ongoing || !scenario.has_mechanics()) return 0;
    return counter_progress(scenario, state) * (side == Side::blue ? 1 : -1) +
           outlook_of<Space>(scenario, state, [side](const Piece& piece) {
               if (piece.side == side) return 1;
               return are_foes(side, piece.side) ? -1 : 0;
           });
}

}  // namespace sortie::gridless
