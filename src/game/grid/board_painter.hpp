#pragma once

#include <vector>

#include "game/grid/figure.hpp"
#include "game/grid/projection.hpp"
#include "game/landscape.hpp"

namespace sortie::game {

/// Tiles, and the chasms between them.
void draw_ground(ui::Canvas& canvas, const IsoProjection& view, const grid::Board& board,
                 const Landscape& land, float clock);

/// Rocks, trees, flames, smoke and pieces, from the back to the front.
void draw_standing(ui::Canvas& canvas, const IsoProjection& view, const grid::Board& board,
                   const Landscape& land, const std::vector<Figure>& figures, float clock);

/// The cell of the piece whose picture is at the point, or else the cell that is there.
std::optional<grid::Cell> cell_under(const IsoProjection& view, const grid::Scenario& scenario,
                                     const grid::State& scene, ui::Vec2 point);

/// The board and its pieces alone, as large as fits the area.
void draw_miniature(ui::Canvas& canvas, const grid::Scenario& scenario, const grid::State& state,
                    const ui::Rect& area, float clock);

}  // namespace sortie::game
