#pragma once

#include "rules/gridless/event.hpp"

namespace sortie::gridless {

/// Ends the acting side's phase, and fires what the other has announced. After red's, it scores,
/// judges and starts the next round.
void end_phase(const Scenario& scenario, State& state, Sink events);

}  // namespace sortie::gridless
