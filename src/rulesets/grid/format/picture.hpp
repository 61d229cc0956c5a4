#pragma once

#include <string>

#include "rulesets/grid/rules/rules.hpp"

namespace sortie::grid {

/// The state in plain ASCII: a heading, the ground, and a table of the pieces.
std::string picture(const Scenario& scenario, const State& state);

/// The goal, what each unit can do, and how actions are written.
std::string briefing(const Scenario& scenario);

}  // namespace sortie::grid
