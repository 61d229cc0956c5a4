#pragma once

#include "rulesets/grid/editor/model/board_edits.hpp"

// Copying cells with what is on them. Their clip is a small board: a `map`, areas such as `fire`,
// `pieces` and `reinforcements`.

namespace sortie::editor::model {

/// The keys of the board's fields that are sets of cells.
std::vector<std::string> area_keys(const Node& root, const KeyPath& board);

Node copy_cells(const Node& root, const KeyPath& board, const CellBlock& block);
/// Leaves plain ground, with nothing on it and in no area.
std::optional<Error> clear_cells(Draft& draft, const KeyPath& board, const grid::CellSet& cells);

/// The clip's map, or else the least that holds its pieces. Nothing if it is no clip of a grid.
std::optional<CellBlock> extent_of(const Node& clip);

/// Puts the north-west corner of the clip's extent on a cell, which may be off the board. Cells
/// beyond the edge are left out. Returns how many pieces were too, or found their cells taken.
Result<int> paste_cells(Draft& draft, const KeyPath& board, const Node& clip, grid::Cell corner);

}  // namespace sortie::editor::model
