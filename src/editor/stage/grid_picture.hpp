#pragma once

#include <vector>

#include "editor/model/sketch.hpp"
#include "editor/stage/exhibit.hpp"
#include "game/grid/projection.hpp"

// How a grid board looks on the stage.

namespace sortie::editor {

/// What the editor adds to a board's picture.
struct GridNotes {
    std::optional<grid::Cell> pointed = {};
    std::optional<grid::Cell> selected = {};
    grid::CellSet painted = {};  ///< The cells of the area in hand.
    grid::CellSet lairs = {};
    grid::CellSet at_fault = {};
    std::vector<grid::Cell> berths = {};
};

/// With room for the names of the rows and columns.
game::IsoProjection grid_view(const grid::Board& board, const Rect& viewport);

void paint_grid(ui::Canvas& canvas, const Rect& viewport, const model::Sketch<grid::Rules>& sketch,
                const GridNotes& notes, float clock);
void paint_exhibit(ui::Canvas& canvas, const Rect& viewport, const Exhibit<grid::Rules>& exhibit,
                   float clock);

}  // namespace sortie::editor
