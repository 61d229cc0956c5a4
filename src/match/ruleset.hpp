#pragma once

#include <concepts>
#include <cstdint>
#include <optional>
#include <string_view>
#include <type_traits>
#include <variant>
#include <vector>

#include "core/event_sink.hpp"

namespace sortie {

/// What a match needs of a set of rules. None of it is about space.
/// The functions live beside the types, where argument-dependent lookup finds them.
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
