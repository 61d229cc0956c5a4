#pragma once

#include "rulesets/grid/view/projection.hpp"
#include "rulesets/grid/view/sprite.hpp"

// Water, fire, smoke and statuses, which never stand still and so are drawn in code.

namespace sortie::grid {

void draw_water(ui::Canvas& canvas, const IsoProjection& view, Cell cell, float clock);
/// The burnt ground under flames.
void draw_embers(ui::Canvas& canvas, const IsoProjection& view, Cell cell, float clock);
void draw_flames(ui::Canvas& canvas, const IsoProjection& view, ui::Vec2 ground, float size,
                 float clock);
void draw_smoke(ui::Canvas& canvas, const IsoProjection& view, Cell cell, float clock);

/// Over the piece's own picture.
void draw_statuses(ui::Canvas& canvas, const IsoProjection& view, const PieceSprite& sprite,
                   float clock);

ui::Colour colour_of(Status status);

}  // namespace sortie::grid
