#pragma once

#include <concepts>
#include <cstdint>
#include <optional>
#include <string_view>
#include <type_traits>
#include <variant>
#include <vector>

#include "sortie/parts/event_sink.hpp"
#include "sortie/parts/hash.hpp"
#include "sortie/parts/random.hpp"

namespace sortie {

/// What a match needs of a set of rules. None of it is about space.
///
/// `R` names the types: the `Scenario` that never changes, the `State` that does, with its
/// `outcome`, the `Action` variant with its `End` of a turn, `Event`, `Refusal` and `Outcome`.
/// The functions live beside those types, where argument-dependent lookup finds them:
///
/// - `start` gives the first state.
/// - `check` says why an action is illegal for the side to act, or nothing if it is legal.
/// - `apply` carries out an action that passed `check`, and emits what happened.
/// - `play_event` changes a scene as the event says, so that the events alone rebuild the state.
/// - `legal_actions` lists the player's, `End` among them. It is empty once the battle is over.
/// - `broken_invariant` says what is wrong with a state that the rules could never have reached.
/// - `hash` is equal for equal states, on every platform.
///
/// If `preview_shows_opponent` is false, a preview stops where the opponent is to act. `R` may then
/// have `foregone(scenario, state)`: the events that follow whatever the opponent does.
template <class R>
concept Ruleset = std::is_trivially_copyable_v<typename R::State> &&
    std::equality_comparable<typename R::State> &&
    requires(const typename R::Scenario& scenario, typename R::State& state,
             const typename R::Action& action, const typename R::Event& event,
             EventSink<typename R::Event> events) {
    { start(scenario) } -> std::same_as<typename R::State>;
    { check(scenario, state, action) } -> std::same_as<std::optional<typename R::Refusal>>;
    apply(scenario, state, action, events);
    play_event(scenario, state, event);
    { legal_actions(scenario, state) } -> std::same_as<std::vector<typename R::Action>>;
    { broken_invariant(scenario, state) } -> std::same_as<std::optional<std::string_view>>;
    { hash(scenario, state) } -> std::same_as<std::uint64_t>;
    { R::opponent_to_act(state) } -> std::same_as<bool>;
    { R::preview_shows_opponent } -> std::convertible_to<bool>;
    { state.outcome == R::Outcome::ongoing } -> std::same_as<bool>;
    std::holds_alternative<typename R::End>(action);
};

}  // namespace sortie
