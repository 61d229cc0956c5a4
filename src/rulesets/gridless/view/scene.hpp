#pragma once

#include <span>

#include "rulesets/gridless/view/motion.hpp"

namespace sortie::gridless {

/// An arena that takes no orders, as large as fits the area, with the `plan` as ghosts.
void draw_scene(ui::Canvas& canvas, const ui::Rect& area, SceneUse use, const Scenario& scenario,
                const GridlessTimeline& timeline, const ui::Effects& effects,
                std::span<const Action> plan, float clock);

/// A legal plan: a ghost where each move ends, an arrow for each action, and their order. Returns
/// the areas that labels must keep off.
std::vector<ui::Rect> draw_plan(ui::Canvas& canvas, const ArenaProjection& view,
                                const Scenario& scenario, State state,
                                std::span<const Action> plan);

}  // namespace sortie::gridless
