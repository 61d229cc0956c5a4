#pragma once

#include <vector>

#include "match/match.hpp"

// Reading a match's past out of its log.

namespace sortie {

/// The state that the match's first step was taken in.
template <Ruleset R>
typename R::State first_state(const Match<R>& match) {
    if (const auto& resumed = match.resumed_from()) return *resumed;
    Match<R> fresh = match;
    fresh.restart();
    return fresh.state();
}

/// Plays a logged step on the state that it was taken in, and returns what happened.
template <Ruleset R>
typename Match<R>::Events replay_step(const typename R::Scenario& scenario,
                                      typename R::State& state,
                                      const typename Match<R>::Step& step) {
    typename Match<R>::Events events;
    apply(scenario, state, step.action, events);
    for (const auto& reply : step.replies) apply(scenario, state, reply, events);
    return events;
}

/// All that has happened and was not taken back.
template <Ruleset R>
typename Match<R>::Events events_so_far(const Match<R>& match) {
    typename Match<R>::Events events;
    if (!match.resumed_from()) events = match.opening_events();
    typename R::State state = first_state(match);
    for (const auto& step : match.steps()) {
        const auto more = replay_step<R>(match.scenario(), state, step);
        events.insert(events.end(), more.begin(), more.end());
    }
    return events;
}

}  // namespace sortie
