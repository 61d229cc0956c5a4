#pragma once

#include "game/gridless/projection.hpp"
#include "rules/gridless/scenario.hpp"

// Terrain is drawn from its true outline, so what is seen is what the rules use.

namespace sortie::game {

/// Slow ground, pits and screens, which overlays lie on.
void draw_low_terrain(ui::Canvas& canvas, const ArenaProjection& view,
                      const gridless::Setup& setup);
/// Barriers and walls, which stand on them.
void draw_high_terrain(ui::Canvas& canvas, const ArenaProjection& view,
                       const gridless::Setup& setup);

}  // namespace sortie::game
