#pragma once

#include "rulesets/grid/rules/event.hpp"

// What happens between the squad's `end` and its next turn.

namespace sortie::grid {

/// Calls `visit(hazard, order)` for the hazards that are announced now.
template <class Visitor>
void for_each_hazard(const Scenario& scenario, const State& state, Visitor visit) {
    int order = 0;
    for (const Hazard& hazard : scenario.setup.hazards) {
        if (hazard.turn == state.turn_in_view()) visit(hazard, ++order);
    }
}

void unleash(const Scenario& scenario, State& state, const Hazard& hazard, Sink events);

/// Fires the hazards and the announced attacks in their numbered order, until the battle has an
/// outcome.
void fire_intents(const Scenario& scenario, State& state, Sink events);

/// Runs the `turn-end` triggers, fires the intents, and advances the mission.
void end_turn(const Scenario& scenario, State& state, Sink events);

/// What a turn does if nobody acts and no attack fires: triggers of the turn, and statuses running
/// out.
void pass_time(const Scenario& scenario, State& state);

/// Clears the turn, brings on the reinforcements that are due, and runs the `muster` triggers.
void muster(const Scenario& scenario, State& state, Sink events);

void announce(const Scenario& scenario, State& state, Piece& enemy, const Aim& aim, Sink events);

void begin_planning(const Scenario& scenario, State& state, Sink events);
void begin_turn(const Scenario& scenario, State& state, Sink events);
/// Applies the modifiers to a new battle, and begins its turn if there is no opening plan.
void settle_opening(const Scenario& scenario, State& state);

/// Whether the reinforcement with this index tries to arrive when the turn in view ends.
bool is_due(const Scenario& scenario, const State& state, std::size_t reinforcement);

/// The cells of those that do.
CellSet marker_cells(const Scenario& scenario, const State& state);

}  // namespace sortie::grid
