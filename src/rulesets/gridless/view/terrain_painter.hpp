#pragma once

#include "rulesets/gridless/rules/state.hpp"
#include "rulesets/gridless/view/projection.hpp"

// Terrain is drawn from its true outline, so what is seen is what the rules use.

namespace sortie::gridless {

/// Slow ground, pits and screens, which overlays lie on.
void draw_low_terrain(ui::Canvas& canvas, const ArenaProjection& view, const Scenario& scenario,
                      const State& state);
/// Barriers and walls, which stand on them.
void draw_high_terrain(ui::Canvas& canvas, const ArenaProjection& view, const Setup& setup);

}  // namespace sortie::gridless
