#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "rulesets/gridless/rules/action.hpp"
#include "rulesets/gridless/rules/event.hpp"

namespace sortie::gridless {

/// Why the action is illegal now, or nothing if it is legal.
std::optional<Refusal> check(const Scenario& scenario, const State& state, const Action& action);

/// Whether it is this piece's turn, whatever AP it has.
bool is_to_act(const Scenario& scenario, const State& state, const Piece& piece);

/// The part of `check` that asks whether an ability reaches from a body to a body or a point.
std::optional<Refusal> check_aim(const Scenario& scenario, const Circle& from, Flight kind,
                                 Length range, const Circle& to);

/// Carries out an action that passed `check`.
void apply(const Scenario& scenario, State& state, const Action& action, Sink events = {});

/// The piece's legal shots, and each of its abilities at every piece. One that has a blast is also
/// aimed beside and between them.
std::vector<Action> sampled_attacks(const Scenario& scenario, const State& state,
                                    const Piece& piece);

/// What an `ActionSampler` finds for every piece, with `End` last. Empty once the battle is over.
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
        return state.outcome == Outcome::ongoing && state.phase == Side::red && !state.hot_seat;
    }
};

}  // namespace sortie::gridless
