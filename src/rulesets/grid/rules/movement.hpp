#pragma once

#include <optional>
#include <vector>

#include "rulesets/grid/rules/action.hpp"
#include "rulesets/grid/rules/event.hpp"

namespace sortie::grid {

/// The cells that the piece may pass through on its way elsewhere.
CellSet crossable(const Scenario& scenario, const State& state, const Piece& piece);

/// After modifiers.
int move_of(const Scenario& scenario, const State& state, const Piece& piece);

/// The rule that keeps the piece from moving at all, if one does.
std::optional<RuleSource> holder_of(const Scenario& scenario, const State& state,
                                    const Piece& piece, Sink events = {});

/// Those of the cells on which the piece would overlap no other.
CellSet without_others(const State& state, const Piece& piece, const CellSet& cells);

/// Where one move could take the piece if its own side made room. Its own cell is among them.
CellSet move_area(const Scenario& scenario, const State& state, const Piece& piece);

/// Where the piece could be deployed.
CellSet deployment_cells(const Scenario& scenario, const State& state, const Piece& piece);

/// Every cell that passes `check_destination`.
inline CellSet destinations(const Scenario& scenario, const State& state, const Piece& piece) {
    if (state.phase == Phase::deploy) return deployment_cells(scenario, state, piece);
    return without_others(state, piece, move_area(scenario, state, piece));
}

/// A shortest way to one of the piece's destinations, both ends counted.
std::vector<Cell> path_to(const Scenario& scenario, const State& state, const Piece& piece,
                          Cell to);

/// Why a body cannot stand there, however it gets there.
std::optional<Refusal> check_footing(const Board& board, Body body, bool is_aloft);
/// The same for a piece of this unit that has no status.
inline std::optional<Refusal> check_footing(const Board& board, const Unit& unit, Cell cell) {
    return check_footing(board, {cell, unit.size}, unit.flying);
}

std::optional<Refusal> check_destination(const Scenario& scenario, const State& state,
                                         const Piece& piece, Cell to);

}  // namespace sortie::grid
