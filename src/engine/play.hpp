#pragma once

#include <string_view>

#include "base/keyword.hpp"
#include "base/translation.hpp"
#include "sortie/match.hpp"

// Playing a match through action notation, with refusals put into words.

namespace sortie {

constexpr std::string_view nothing_to_undo = "nothing-to-undo";

/// The action that the text names, if the rules allow it now.
template <Ruleset R>
Result<typename R::Action> legal_action(const Match<R>& match, std::string_view text) {
    auto action = parse_action(match.scenario(), match.state(), text);
    if (!action) return action;
    const auto refusal = check(match.scenario(), match.state(), *action);
    if (!refusal) return action;
    return Error{std::string(keyword(*refusal)),
                 explain(match.scenario(), match.state(), *action, *refusal)};
}

template <Ruleset R>
Result<typename Match<R>::Events> act(Match<R>& match, std::string_view text) {
    const auto action = legal_action(match, text);
    if (!action) return action.error();
    return std::move(*match.act(*action));
}

template <Ruleset R>
Result<typename Match<R>::Preview> preview(const Match<R>& match, std::string_view text) {
    const auto action = legal_action(match, text);
    if (!action) return action.error();
    return std::move(*match.preview(*action));
}

inline Error no_undo_error() {
    return {std::string(nothing_to_undo),
            tr("there is nothing to undo: only this turn's actions can be taken back")};
}

template <Ruleset R>
std::optional<Error> undo(Match<R>& match) {
    return match.undo() ? std::nullopt : std::optional(no_undo_error());
}

/// A match against the usual opponent.
template <Ruleset R>
Match<R> start_match(typename R::Scenario scenario) {
    auto opponent = opponent_for(scenario);
    return {std::move(scenario), std::move(opponent)};
}

}  // namespace sortie
