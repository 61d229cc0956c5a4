#pragma once

#include <span>
#include <string>
#include <vector>

#include <fmt/core.h>

#include "engine/play.hpp"
#include "engine/script.hpp"

// The `reply` steps of a check, which take the place of the opponent.

namespace sortie::lab {

using ScriptSteps = std::span<const ScriptStep>;

/// A step that went otherwise than it says.
struct StepFailure {
    const ScriptStep* step = nullptr;
    std::string problem;
};

inline ScriptSteps leading_replies(ScriptSteps steps) {
    std::size_t count = 0;
    while (count < steps.size() && steps[count].verb == ScriptStep::Verb::reply) ++count;
    return steps.first(count);
}

/// How a check writes the opponent's turn. A ruleset may have its own words for that.
template <class R>
std::string_view form_of_replies(R /*ruleset*/) {
    return "the opponent replies with its actions, then 'end'";
}

/// The rules' own sentences speak to the player, who is on the other side.
template <Ruleset R>
std::string explain_reply(const typename R::Scenario& scenario, const typename R::State& state,
                          const typename R::Action& reply, typename R::Refusal refusal) {
    if (keyword(refusal) == "not-yours") return "the enemy does not play that piece";
    if (keyword(refusal) == "not-your-turn") return std::string(form_of_replies(R{}));
    return explain(scenario, state, reply, refusal);
}

/// The actions of some replies, if they are legal from this state and hand the battle back.
template <Ruleset R>
Result<std::vector<typename R::Action>, StepFailure> read_replies(
    const typename R::Scenario& scenario, typename R::State state, ScriptSteps replies) {
    std::vector<typename R::Action> actions;
    for (const ScriptStep& step : replies) {
        if (!R::opponent_to_act(state)) {
            const bool is_over = state.outcome != R::Outcome::ongoing;
            return StepFailure{&step,
                               fmt::format("expected the enemy to be to act, but {}",
                                           is_over ? "the battle is over" : "the player is")};
        }
        const auto refused = [&](std::string_view code, const std::string& why) {
            return StepFailure{&step,
                               fmt::format("expected legal, actual refused as {} ({})", code, why)};
        };
        const auto action = parse_action(scenario, state, step.action);
        if (!action) return refused(action.error().code, action.error().message);
        if (const auto refusal = check(scenario, state, *action))
            return refused(keyword(*refusal), explain_reply<R>(scenario, state, *action, *refusal));
        apply(scenario, state, *action, {});
        actions.push_back(*action);
    }
    if (!R::opponent_to_act(state)) return actions;
    return StepFailure{
        &replies.back(),
        fmt::format("the replies stop before the enemy's turn is over: {}", form_of_replies(R{}))};
}

}  // namespace sortie::lab
