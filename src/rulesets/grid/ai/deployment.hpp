#pragma once

#include <vector>

#include "rulesets/grid/rules/rules.hpp"

namespace sortie::grid {

/// Spreads the squad between the cargo and the enemy, on safe ground. Without the final `end`.
std::vector<Action> deployment_plan(const Scenario& scenario, State state);

}  // namespace sortie::grid
