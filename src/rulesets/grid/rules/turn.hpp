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

/// One of the things that happen in turn after the squad's `end`, until the battle has an outcome.
struct TurnStep {
    enum class Kind : std::uint8_t {
        turn_end,
        hazard,
        attack,
        expiry,
        mission,  ///< The last of `end`. The rest are the muster.
        planning,
        arrival,
        muster,
    };

    Kind kind = Kind::turn_end;
    std::uint8_t number = 0;  ///< In the order of attacks, or in the list of reinforcements.
};
using TurnSteps = FixedVector<TurnStep, max_hazards + max_pieces + max_reinforcements + 5>;

/// Those from one kind to another. Whatever the squad then does, it adds none.
TurnSteps list_steps(const Scenario& scenario, const State& state, TurnStep::Kind first,
                     TurnStep::Kind last);
/// All that is certain before the enemies plan again, and so what a plan is judged on.
TurnSteps steps_to_play_out(const Scenario& scenario, const State& state);

void take_step(const Scenario& scenario, State& state, TurnStep step, Sink events);
void take_steps(const Scenario& scenario, State& state, const TurnSteps& steps, Sink events);

/// Fires the hazards and the announced attacks in their numbered order.
inline void fire_intents(const Scenario& scenario, State& state, Sink events) {
    take_steps(scenario, state,
               list_steps(scenario, state, TurnStep::Kind::hazard, TurnStep::Kind::attack), events);
}

/// What a turn does if nobody acts and no attack fires: triggers of the turn, and statuses running
/// out.
void pass_time(const Scenario& scenario, State& state);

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
