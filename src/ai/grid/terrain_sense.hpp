#pragma once

#include "rules/grid/turn.hpp"

// Which cells are good or bad to stand on, whatever is aimed at them.

namespace sortie::ai {

/// Those that cost HP: fire, and the markers of reinforcements.
inline grid::CellSet perilous_cells(const grid::Scenario& scenario, const grid::State& state) {
    return state.board.fire | marker_cells(scenario, state);
}

inline grid::CellSet hazard_cells(const grid::Scenario& scenario, const grid::State& state) {
    grid::CellSet cells;
    for_each_hazard(scenario, state,
                    [&](const grid::Hazard& hazard, int) { cells |= hazard.cells; });
    return cells;
}

/// Those that escorted cargo is about to drive onto.
inline grid::CellSet cells_before_cargo(const grid::Scenario& scenario, const grid::State& state) {
    grid::CellSet cells;
    if (scenario.setup.mission != grid::Mission::escort) return cells;
    for (const grid::Piece& piece : state.pieces) {
        if (piece.cargo && !scenario.setup.zone.contains(piece.at))
            cells.insert(step(piece.at, scenario.setup.heading));
    }
    return cells;
}

/// Those on which an enemy is in the way of the mission.
inline grid::CellSet contested_cells(const grid::Scenario& scenario, const grid::State& state) {
    return scenario.setup.mission == grid::Mission::hold ? scenario.setup.zone
                                                         : cells_before_cargo(scenario, state);
}

}  // namespace sortie::ai
