#pragma once

#include "rules/grid/event.hpp"

// What happens between the squad's `end` and its next turn.

namespace sortie::grid {

/// Fires the announced attacks in their numbered order, until the battle has an outcome.
void fire_intents(const Scenario& scenario, State& state, Sink events);

/// Fires the intents, and wins the battle if the squad has outlasted its last turn.
void end_turn(const Scenario& scenario, State& state, Sink events);

/// Clears the turn and brings on the reinforcements that are due.
void muster(const Scenario& scenario, State& state, Sink events);

void announce(State& state, Piece& enemy, const Aim& aim, Sink events);

void begin_turn(State& state, Sink events);

/// Whether the reinforcement with this index tries to arrive when the present turn ends.
bool is_due(const Scenario& scenario, const State& state, std::size_t reinforcement);

}  // namespace sortie::grid
