#pragma once

#include "rulesets/grid/rules/turn.hpp"

// Which cells are good or bad to stand on, whatever is aimed at them.

namespace sortie::grid {

/// Those that cost HP: fire, and the markers of reinforcements.
inline CellSet perilous_cells(const Scenario& scenario, const State& state) {
    return state.board.fire | marker_cells(scenario, state);
}

inline CellSet hazard_cells(const Scenario& scenario, const State& state) {
    CellSet cells;
    for_each_hazard(scenario, state, [&](const Hazard& hazard, int) { cells |= hazard.cells; });
    return cells;
}

/// Those that escorted cargo is about to drive onto.
inline CellSet cells_before_cargo(const Scenario& scenario, const State& state) {
    CellSet cells;
    if (scenario.setup.mission != Mission::escort) return cells;
    for (const Piece& piece : state.pieces) {
        if (piece.cargo && !scenario.setup.zone.contains(piece.at))
            cells.insert(step(piece.at, scenario.setup.heading));
    }
    return cells;
}

/// Those on which an enemy is in the way of the mission.
inline CellSet contested_cells(const Scenario& scenario, const State& state) {
    return scenario.setup.mission == Mission::hold ? scenario.setup.zone
                                                   : cells_before_cargo(scenario, state);
}

}  // namespace sortie::grid
