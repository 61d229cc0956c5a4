#pragma once

#include "rulesets/gridless/view/projection.hpp"
#include "rulesets/gridless/view/token.hpp"

namespace sortie::gridless {

/// The picture keeps its shape, so it spills over unless the canvas is clipped.
void draw_floor(ui::Canvas& canvas, const ArenaProjection& view, const Setup& setup);
/// The floor, the terrain and the objectives.
void draw_arena(ui::Canvas& canvas, const ArenaProjection& view, const Scenario& scenario,
                const State& state, float clock);
/// The quarry around the arena, across the whole `surroundings`.
void draw_quarry(ui::Canvas& canvas, const ArenaProjection& view, const ui::Rect& surroundings);
/// Metre scales along the top and the left.
void draw_rulers(ui::Canvas& canvas, const ArenaProjection& view);
void draw_objectives(ui::Canvas& canvas, const ArenaProjection& view, const Scenario& scenario,
                     const State& state, float clock);
void draw_token(ui::Canvas& canvas, const ArenaProjection& view, const Token& token,
                bool is_selected = false);

/// The arena and its pieces alone, as small as fills the area.
void draw_miniature(ui::Canvas& canvas, const Scenario& scenario, const State& state,
                    const ui::Rect& area, float clock);

}  // namespace sortie::gridless
