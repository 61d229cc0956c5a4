#pragma once

#include <span>

#include "game/gridless/motion.hpp"

namespace sortie::game {

/// An arena that takes no orders, as large as fits the area, with the `plan` as ghosts.
void draw_scene(ui::Canvas& canvas, const ui::Rect& area, const gridless::Scenario& scenario,
                const GridlessTimeline& timeline, const ui::Effects& effects,
                std::span<const gridless::Action> plan, float clock);

/// A legal plan: a ghost where each move ends, an arrow for each action, and their order. Returns
/// the areas that labels must keep off.
std::vector<ui::Rect> draw_plan(ui::Canvas& canvas, const ArenaProjection& view,
                                const gridless::Scenario& scenario, gridless::State state,
                                std::span<const gridless::Action> plan);

}  // namespace sortie::game
