#pragma once

#include <vector>

#include "rulesets/grid/view/projection.hpp"
#include "rulesets/grid/view/sprite.hpp"
#include "view/landscape.hpp"

namespace sortie::grid {

/// Where a piece's picture is drawn.
ui::Rect sprite_area(const BoardProjection& view, const PieceSprite& sprite);

/// Tiles, and the chasms between them.
void draw_ground(ui::Canvas& canvas, const BoardProjection& view, const Content& content,
                 const Board& board, const Landscape& land, float clock);

/// The letters of the columns and the numbers of the rows. Those of `pointed` stand out.
void draw_coordinates(ui::Canvas& canvas, const BoardProjection& view, const Board& board,
                      std::optional<Cell> pointed = {});

/// Rocks, trees, flames, smoke and pieces, from the back to the front.
void draw_standing(ui::Canvas& canvas, const BoardProjection& view, const Board& board,
                   const Landscape& land, const std::vector<PieceSprite>& sprites, float clock);

/// The cell of the piece whose picture or plate is at the point, or else the cell that is there.
std::optional<Cell> cell_under(const BoardProjection& view, const Scenario& scenario,
                               const State& scene, const Facings& facings, ui::Vec2 point);

/// The board and its pieces alone, as large as fits the area.
void draw_miniature(ui::Canvas& canvas, const Scenario& scenario, const State& state,
                    const ui::Rect& area, float clock);

}  // namespace sortie::grid
