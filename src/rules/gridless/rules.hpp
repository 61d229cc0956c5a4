#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "rules/gridless/action.hpp"
#include "rules/gridless/event.hpp"

namespace sortie::gridless {

/// Why the action is illegal now, or nothing if it is legal.
std::optional<Refusal> check(const Scenario& scenario, const State& state, const Action& action);

/// Carries out an action that passed `check`.
void apply(const Scenario& scenario, State& state, const Action& action, Sink events = {});

/// The piece's legal shots, and its moves toward objectives and their edges, to just inside its own
/// range of each foe and just outside theirs, and a full step in sixteen directions.
std::vector<Action> sampled_actions(const Scenario& scenario, const State& state,
                                    const Piece& piece);

/// Those of every piece, with `End` last. Empty once the battle is over.
std::vector<Action> legal_actions(const Scenario& scenario, const State& state);

/// What is wrong with a state that the rules could never have reached.
std::optional<std::string_view> broken_invariant(const Scenario& scenario, const State& state);

/// The gridless rules as `Match` takes them. It finds the functions through these types.
struct Rules {
    using Content = gridless::Content;
    using Setup = gridless::Setup;
    using Scenario = gridless::Scenario;
    using State = gridless::State;
    using Action = gridless::Action;
    using Event = gridless::Event;
    using Refusal = gridless::Refusal;
    using Outcome = gridless::Outcome;
    using End = gridless::End;

    static constexpr std::string_view name = "gridless";
    /// Goes up when a correction changes the result of some action.
    static constexpr int version = 1;
    /// Red follows a published rule, so there is nothing to hide.
    static constexpr bool preview_shows_opponent = true;

    static bool opponent_to_act(const State& state) {
        return state.outcome == Outcome::ongoing && state.phase == Side::red;
    }
};

}  // namespace sortie::gridless
