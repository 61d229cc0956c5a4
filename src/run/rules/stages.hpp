#pragma once

#include "run/rules/evaluator.hpp"

// How a run gets from one stage to the next.

namespace sortie::run {

/// Goes to a stop that a road leads to, and opens what is there.
void enter_stop(const World& world, Journey& journey, StopPlace place);

/// Leaves the present stage for whatever waits next, or else for the map. It never starts the
/// battle of a stop.
void advance(const World& world, Journey& journey);

/// Ends the run if its `lose` or `win` holds, and notes the achievements that are earned. Returns
/// whether the run is over.
bool judge(const World& world, Journey& journey, const RunBindings& with = {});

int resets_for(const World& world, const Journey& journey);

}  // namespace sortie::run
