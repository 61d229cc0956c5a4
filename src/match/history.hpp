#pragma once

#include <vector>

#include "match/match.hpp"

// Reading a match's past out of its log.

namespace sortie {

/// The match as it stood after its first `count` steps.
template <Ruleset R>
Match<R> after_steps(const Match<R>& match, std::size_t count) {
    Match<R> earlier = match;
    if (match.resumed_from()) {
        earlier.resume(*match.resumed_from());
    } else {
        earlier.restart();
    }
    for (std::size_t i = 0; i < count; ++i) {
        const bool is_followed = earlier.follow(match.steps()[i]);
        SORTIE_ASSERT(is_followed);
    }
    return earlier;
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
    typename R::State state = after_steps(match, 0).state();
    for (const auto& step : match.steps()) {
        const auto more = replay_step<R>(match.scenario(), state, step);
        events.insert(events.end(), more.begin(), more.end());
    }
    return events;
}

}  // namespace sortie
