#pragma once

#include <vector>

#include "rules/grid/rules.hpp"

namespace sortie::ai {

/// Spreads the squad between the cargo and the enemy, on safe ground. Without the final `end`.
std::vector<grid::Action> deployment_plan(const grid::Scenario& scenario, grid::State state);

}  // namespace sortie::ai
