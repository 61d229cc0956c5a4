#pragma once

#include <string>

#include "engine/naming.hpp"
#include "rulesets/gridless/rules/rules.hpp"

namespace sortie::gridless {

/// `the wall at (4, 2)`, or `the pit with a corner at (0, 3)`.
std::string feature_text(const Feature& feature);

/// Why `check` refused the action in this state.
std::string explain(const Scenario& scenario, const State& state, const Action& action,
                    Refusal refusal);

/// The event in a few words, or nothing for one that is only bookkeeping.
std::string narrate(const Scenario& scenario, const Event& event, const Naming& naming = {});

/// How a check writes the opponent's turn.
inline std::string_view form_of_replies(Rules /*ruleset*/) {
    return "red replies with its moves and attacks, then 'end'";
}

}  // namespace sortie::gridless
