#pragma once

#include "rulesets/grid/rules/state.hpp"
#include "view/battle/inspector.hpp"

namespace sortie::grid {

InspectorCard about_cell(const Scenario& scenario, const State& scene, Cell cell);

}  // namespace sortie::grid
