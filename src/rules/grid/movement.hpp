#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "rules/grid/action.hpp"
#include "rules/grid/state.hpp"

namespace sortie::grid {

/// Whether the piece may pass through the cell on its way elsewhere.
bool can_cross(const Scenario& scenario, const State& state, const Piece& piece, Cell cell);

/// The cells that a piece can pass through, and how many steps each takes.
class Reach {
public:
    /// Within its unit's `move`.
    Reach(const Scenario& scenario, const State& state, const Piece& piece);

    bool includes(Cell cell) const { return steps_[cell] != unreached; }

    /// A shortest way to a cell that it includes, both ends counted.
    std::vector<Cell> path_to(Cell cell) const;

private:
    static constexpr std::int16_t unreached = -1;

    CellMap<std::int16_t> steps_{unreached};
    CellMap<Dir> entered_going_;
};

/// Why a piece of this unit cannot stand on the cell, however it gets there.
std::optional<Refusal> check_footing(const Board& board, const Unit& unit, Cell cell);

std::optional<Refusal> check_destination(const Scenario& scenario, const State& state,
                                         const Piece& piece, Cell to);

/// Every cell that passes `check_destination`, row by row.
FixedVector<Cell, max_cells> destinations(const Scenario& scenario, const State& state,
                                          const Piece& piece);

}  // namespace sortie::grid
