#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>

#include "sortie/match.hpp"

// The laws that every ruleset must keep, for preview, undo, replay and bots to be right. They need
// no test framework, and `R::Event` must have `==`.

namespace sortie {

/// One action of the player's, with the match on either side of it.
template <Ruleset R>
struct Transition {
    const Match<R>& before;
    const typename R::Action& action;
    const typename Match<R>::Events& events;
    const Match<R>& after;
};

// Each says what is wrong, or nothing.
namespace laws {

template <Ruleset R>
std::string of_states(const Transition<R>& step) {
    const auto& scenario = step.before.scenario();
    auto state = step.before.state();
    auto actions = step.after.steps().back().replies;
    actions.insert(actions.begin(), step.action);
    for (const auto& action : actions) {
        apply(scenario, state, action, {});
        if (const auto fault = broken_invariant(scenario, state))
            return "an invariant is broken: " + std::string(*fault);
    }
    if (!(state == step.after.state())) return "the rules act otherwise with events switched off";
    const bool is_same_hash = hash(scenario, step.before.state()) == hash(scenario, state);
    if (is_same_hash != (step.before.state() == state)) return "the hash does not follow the state";
    return "";
}

template <Ruleset R>
std::string of_events(const Transition<R>& step) {
    const auto& scenario = step.before.scenario();
    auto scene = step.before.state();
    if (step.before.steps().empty() && !step.before.resumed_from()) {
        scene = start(scenario);
        for (const auto& event : step.before.opening_events()) play_event(scenario, scene, event);
    }
    for (const auto& event : step.events) play_event(scenario, scene, event);
    return scene == step.after.state() ? "" : "the events do not rebuild the state";
}

template <Ruleset R>
std::string of_previews(const Transition<R>& step) {
    const auto preview = step.before.preview(step.action);
    if (!preview) return "the preview of a legal action is refused";
    const auto stand_at = [&](const auto& some, std::size_t first) {
        return first + some.size() <= step.events.size() &&
               std::equal(some.begin(), some.end(), step.events.data() + first);
    };
    if (!stand_at(preview->events, 0)) return "the preview's events are not the action's";
    // They come after the event that starts the opponent's phase.
    if (!preview->foregone.empty() && !stand_at(preview->foregone, preview->events.size() + 1))
        return "the events that the preview calls foregone do not follow";
    auto state = preview->state;
    if (!R::preview_shows_opponent) {
        for (const auto& reply : step.after.steps().back().replies)
            apply(step.before.scenario(), state, reply, {});
    }
    return state == step.after.state() ? "" : "the preview's state is not the action's";
}

template <Ruleset R>
std::string of_undo(const Transition<R>& step) {
    Match<R> match = step.after;
    if (std::holds_alternative<typename R::End>(step.action))
        return match.undo() ? "undo takes back the end of a turn" : "";
    const bool is_restored =
        match.undo() && match.state() == step.before.state() &&
        match.steps().size() == step.before.steps().size() &&
        hash(match.scenario(), match.state()) == hash(match.scenario(), step.before.state());
    return is_restored ? "" : "undo does not restore the state";
}

template <Ruleset R>
std::string of_actions(const Transition<R>& step) {
    const Match<R>& match = step.after;
    const auto actions = legal_actions(match.scenario(), match.state());
    if (match.is_over() &&
        (!actions.empty() || !check(match.scenario(), match.state(), step.action)))
        return "an action is legal after the battle is over";
    if (!match.is_over() && actions.empty()) return "no action is listed, and the battle goes on";
    for (const auto& action : actions) {
        if (check(match.scenario(), match.state(), action)) return "a listed action is refused";
    }
    return "";
}

template <Ruleset R>
std::string of_replays(const Transition<R>& step) {
    if (!step.after.is_over() || step.after.resumed_from()) return "";
    Match<R> played = step.after;
    played.restart();
    if (played.can_undo()) return "a restart leaves something to undo";
    Match<R> followed = played;
    for (const auto& logged : step.after.steps()) {
        if (!followed.follow(logged)) return "the log does not play again";
        if (!played.act(logged.action)) return "the opponent does not answer the same again";
    }
    const bool is_same = played.state() == step.after.state() && followed.state() == played.state();
    return is_same ? "" : "the same actions lead to another state";
}

}  // namespace laws

/// What is wrong with this action, in a sentence. Empty if it keeps every law.
template <Ruleset R>
std::string broken_law(const Transition<R>& step) {
    for (const auto law : {&laws::of_states<R>, &laws::of_events<R>, &laws::of_previews<R>,
                           &laws::of_undo<R>, &laws::of_actions<R>, &laws::of_replays<R>}) {
        if (std::string fault = law(step); !fault.empty()) return fault;
    }
    return "";
}

template <Ruleset R>
struct Breach {
    std::string law;
    std::uint64_t seed = 0;
    Match<R> match;  ///< Its last step is the one at fault.
};

/// Plays `open(seed)` to its end at random, for each seed below `games`, and returns the first
/// breach. A battle that lasts more than `most_actions` is one too.
template <Ruleset R, class Open>
std::optional<Breach<R>> check_conformance(Open open, std::uint64_t games = 200,
                                           std::size_t most_actions = 10'000) {
    for (std::uint64_t seed = 0; seed < games; ++seed) {
        Random random(seed);
        Match<R> match = open(seed);
        const auto breach = [&](std::string law) { return Breach<R>{std::move(law), seed, match}; };
        while (!match.is_over()) {
            if (match.steps().size() >= most_actions) return breach("the battle does not end");
            const auto actions = legal_actions(match.scenario(), match.state());
            if (actions.empty()) return breach("no action is listed, and the battle goes on");
            const auto& action = actions[static_cast<std::size_t>(random.below(actions.size()))];
            const Match<R> before = match;
            const auto events = match.act(action);
            if (!events) return breach("a listed action is refused");
            if (auto law = broken_law<R>({before, action, *events, match}); !law.empty())
                return breach(std::move(law));
        }
    }
    return std::nullopt;
}

}  // namespace sortie
