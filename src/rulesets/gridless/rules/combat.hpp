#pragma once

#include "rulesets/gridless/rules/action.hpp"
#include "rulesets/gridless/rules/event.hpp"

// Each of these resolves its attacks whole: hits, pushes, triggers, removals and the outcome.

namespace sortie::gridless {

void shoot(const Scenario& scenario, State& state, const Shoot& shot, Sink events);
/// Fires the ability, or announces it.
void attack(const Scenario& scenario, State& state, const Attack& action, Sink events);
/// Fires what a side has announced, in numbered order.
void fire_announced(const Scenario& scenario, State& state, Side side, Sink events = {});

}  // namespace sortie::gridless
