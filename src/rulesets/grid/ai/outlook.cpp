#include "rulesets/grid/ai/outlook.hpp"

#include "rulesets/grid/rules/evaluator.hpp"
#include "rulesets/grid/rules/turn.hpp"

namespace sortie::grid {

int outlook(const Scenario& scenario, const State& state) {
    if (state.outcome != Outcome::ongoing || !scenario.has_mechanics()) return 0;
    return counter_progress(scenario, state) +
           outlook_of<Space>(scenario, state, [](const Piece& piece) {
               if (is_prey(piece)) return 1;
               return piece.side == Side::enemy ? -1 : 0;
           });
}

}  // namespace sortie::grid
