#pragma once

#include <vector>

#include "editor/plan_preview.hpp"
#include "rulesets/grid/editor/model/board_edits.hpp"
#include "rulesets/grid/editor/model/inspection.hpp"
#include "rulesets/grid/view/projection.hpp"

// How a grid board looks on the stage.

namespace sortie::editor {

/// What the editor adds to a board's picture.
struct GridNotes {
    std::optional<grid::Cell> pointed = {};
    std::optional<grid::Cell> selected = {};
    grid::CellSet painted = {};  ///< The cells of the area in hand.
    grid::CellSet reached = {};  ///< Those that a click would fill.
    std::optional<model::CellBlock> block = {};
    grid::CellSet lairs = {};
    grid::CellSet at_fault = {};
    std::vector<grid::Cell> berths = {};
};

/// With room for the names of the rows and columns.
grid::BoardProjection grid_view(const grid::Board& board, const Rect& viewport, bool is_flat);

void paint_grid(ui::Canvas& canvas, const grid::BoardProjection& view,
                const model::BoardLayout<grid::Rules>& layout, const GridNotes& notes, float clock);
void paint_plan(ui::Canvas& canvas, const grid::BoardProjection& view,
                const model::BoardPlan<grid::Rules>& plan, const std::vector<ScoreMark>& marks,
                float clock);

}  // namespace sortie::editor
