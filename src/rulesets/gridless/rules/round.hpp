#pragma once

#include "rulesets/gridless/rules/event.hpp"

namespace sortie::gridless {

/// Ends the acting side's phase, and fires what the other has announced. After red's, it scores,
/// judges and starts the next round.
void end_phase(const Scenario& scenario, State& state, Sink events);

/// The outcome that the score gives at the end of a round.
Outcome judge_score(const Setup& setup, Score score, int turn);

/// The outcome of a battle that ends when a side is wiped out.
Outcome judge_survivors(const State& state);

}  // namespace sortie::gridless
