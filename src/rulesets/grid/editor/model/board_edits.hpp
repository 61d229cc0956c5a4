#pragma once

#include "editor/draft/draft.hpp"
#include "editor/model/map_edits.hpp"
#include "editor/model/values.hpp"
#include "rulesets/grid/format/notation.hpp"
#include "rulesets/grid/rules/scenario.hpp"

// Edits of a grid board, which keep its text as it was laid out.

namespace sortie::editor::model {

/// A rectangle of cells, by two opposite corners.
struct CellBlock {
    grid::Cell from;
    grid::Cell to;

    grid::Cell least() const { return {std::min(from.x, to.x), std::min(from.y, to.y)}; }
    grid::Cell most() const { return {std::max(from.x, to.x), std::max(from.y, to.y)}; }
    grid::CellSet cells() const;
    /// `a1:c3`, or `a1`.
    std::string text() const;
};

/// The terrains, and then the pack's own tiles.
std::vector<std::string> ground_names(const Node& root);
/// Paints one of those. Any other name paints plain ground.
std::optional<Error> paint_ground(Draft& draft, const KeyPath& map, const grid::CellSet& cells,
                                  const std::string& name);
/// The cells of the same ground that a cell is joined to, and that are all in `area` or all out.
grid::CellSet cells_to_fill(const grid::Board& board, grid::Cell from, const grid::CellSet& area);

/// The cells of a value such as an encounter's `zone`, as far as they can be read.
grid::CellSet cells_in(const Node* cells);
/// Gives such a value these cells. The blocks that it keeps whole stay as they are written.
std::optional<Error> set_cells(Draft& draft, const KeyPath& area, const grid::CellSet& wanted);

/// Has one of the board's `pieces` announce an attack toward the cell, with the ability of its
/// intent if that can aim there, or else with the first that can. It turns `opening_plan` off.
std::optional<Error> aim_intent(Draft& draft, const KeyPath& board, const grid::Scenario& scenario,
                                std::size_t piece, grid::Cell target);

}  // namespace sortie::editor::model
