#pragma once

#include <string>

#include "engine/naming.hpp"
#include "rulesets/grid/rules/rules.hpp"

namespace sortie::grid {

/// Why `check_aim` refused a piece of this unit.
std::string explain_aim(const Content& content, const std::string& piece, UnitId unit,
                        const Aim& aim, Refusal refusal);

/// Why `check` refused the action in this state.
std::string explain(const Scenario& scenario, const State& state, const Action& action,
                    Refusal refusal);

/// The event in a few words, or nothing for one that is only bookkeeping.
std::string narrate(const Scenario& scenario, const Event& event, const Naming& naming = {});

/// How a check writes the opponent's turn.
inline std::string_view form_of_replies(Rules /*ruleset*/) {
    return "the enemy replies with 'muster', then its moves and announcements, then 'ready'";
}

}  // namespace sortie::grid
