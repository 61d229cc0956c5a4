#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "rulesets/grid/rules/action.hpp"
#include "rulesets/grid/rules/event.hpp"

namespace sortie::grid {

/// Why the action is illegal now, or nothing if it is legal.
std::optional<Refusal> check(const Scenario& scenario, const State& state, const Action& action);

/// Carries out an action that passed `check`.
void apply(const Scenario& scenario, State& state, const Action& action, Sink events = {});

/// Ends the squad's turn and lets the announced reinforcements arrive or be blocked: all that is
/// certain before the enemies plan again, and so what a plan is judged on.
void play_out_turn(const Scenario& scenario, State& state, Sink events = {});

/// Every legal action of the squad, with `End` last. Empty when the squad is not to act.
std::vector<Action> legal_actions(const Scenario& scenario, const State& state);

/// What is wrong with a state that the rules could never have reached.
std::optional<std::string_view> broken_invariant(const Scenario& scenario, const State& state);

/// The grid rules as `Match` takes them. It finds the functions through these types.
struct Rules {
    using Content = grid::Content;
    using Setup = grid::Setup;
    using Scenario = grid::Scenario;
    using State = grid::State;
    using Action = grid::Action;
    using Event = grid::Event;
    using Refusal = grid::Refusal;
    using Outcome = grid::Outcome;
    using End = grid::End;

    static constexpr std::string_view name = "grid";
    /// Goes up when a correction changes the result of some action.
    static constexpr int version = 1;
    /// The enemies' next plan is a secret until the turn has ended.
    static constexpr bool preview_shows_opponent = false;

    static bool opponent_to_act(const State& state) {
        return state.outcome == Outcome::ongoing &&
               (state.phase == Phase::resolved || state.phase == Phase::planning);
    }
    /// What is bound to happen next, whatever the enemies then plan: the events of the muster.
    static std::vector<Event> foregone(const Scenario& scenario, State state);
};

}  // namespace sortie::grid
