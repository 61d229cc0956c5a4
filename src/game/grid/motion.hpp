#pragma once

#include <vector>

#include "game/battle/timeline.hpp"
#include "game/grid/figure.hpp"
#include "game/grid/projection.hpp"
#include "rules/grid/rules.hpp"
#include "ui/effects.hpp"

// How each of the grid's events looks while it plays.

namespace sortie::game {

using GridTimeline = Timeline<grid::Rules>;

/// Sets off the event's effects, and returns how many seconds its tween takes.
float begin_tween(const grid::Scenario& scenario, const grid::Event& event, ui::Effects& effects);

/// The scene's pieces, posed for the event that is playing.
std::vector<Figure> pose_figures(const grid::Scenario& scenario, const GridTimeline& timeline,
                                 float clock);

/// The shot or shell of the attack that is playing, if one is in the air.
void draw_missile(ui::Canvas& canvas, const IsoProjection& view, const grid::Scenario& scenario,
                  const GridTimeline& timeline);

}  // namespace sortie::game
