#pragma once

#include "rulesets/gridless/rules/event.hpp"

namespace sortie::gridless {

/// Ends the acting side's phase, and fires what the other has announced. After red's, it scores,
/// judges and starts the next round.
void end_phase(const Scenario& scenario, State& state, Sink events);

/// The outcome that the score gives at the end of a round.
Outcome judge_score(const Setup& setup, Score score, int turn);

/// The outcome that any action can bring: by the encounter's conditions, or by elimination.
Outcome judge(const Scenario& scenario, const State& state);

/// Applies the modifiers to a new battle, and begins its first round.
void settle_opening(const Scenario& scenario, State& state);

/// What a round does if nobody acts and no attack fires: triggers of the turn, and statuses running
/// out.
void pass_time(const Scenario& scenario, State& state);

}  // namespace sortie::gridless
