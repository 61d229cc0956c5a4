#pragma once

#include "game/battle/inspector.hpp"
#include "rules/grid/state.hpp"

namespace sortie::game {

Subject about_cell(const grid::Scenario& scenario, const grid::State& scene, grid::Cell cell);

}  // namespace sortie::game
