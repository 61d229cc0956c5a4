#pragma once

#include <string>

#include "formats/naming.hpp"
#include "rules/grid/rules.hpp"

namespace sortie::formats {

/// Why `check_aim` refused a piece of this unit.
std::string explain_aim(const grid::Content& content, const std::string& piece, UnitId unit,
                        const grid::Aim& aim, grid::Refusal refusal);

/// Why `check` refused the action in this state.
std::string explain(const grid::Scenario& scenario, const grid::State& state,
                    const grid::Action& action, grid::Refusal refusal);

/// The event in a few words, or nothing for one that is only bookkeeping.
std::string narrate(const grid::Scenario& scenario, const grid::Event& event,
                    const Naming& naming = {});

}  // namespace sortie::formats
