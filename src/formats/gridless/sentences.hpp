#pragma once

#include <string>

#include "formats/naming.hpp"
#include "rules/gridless/rules.hpp"

namespace sortie::formats {

/// `the wall at (4, 2)`, or `the pit with a corner at (0, 3)`.
std::string feature_text(const gridless::Feature& feature);

/// Why `check` refused the action in this state.
std::string explain(const gridless::Scenario& scenario, const gridless::State& state,
                    const gridless::Action& action, gridless::Refusal refusal);

/// The event in a few words, or nothing for one that is only bookkeeping.
std::string narrate(const gridless::Scenario& scenario, const gridless::Event& event,
                    const Naming& naming = {});

}  // namespace sortie::formats
