#pragma once

#include <vector>

#include "rulesets/grid/rules/rules.hpp"
#include "rulesets/grid/view/projection.hpp"
#include "rulesets/grid/view/sprite.hpp"
#include "ui/effects.hpp"
#include "view/battle/timeline.hpp"

// How each of the grid's events looks while it plays.

namespace sortie::grid {

using GridTimeline = Timeline<Rules>;

/// Sets off the event's effects, and returns how many seconds its tween takes.
float begin_tween(const Scenario& scenario, const Event& event, ui::Effects& effects);

/// The scene's pieces, posed for the event that is playing.
std::vector<PieceSprite> pose_sprites(const Scenario& scenario, const GridTimeline& timeline,
                                      float clock, const Facings& facings = {});

/// The shot or shell of the attack that is playing, if one is in the air.
void draw_missile(ui::Canvas& canvas, const BoardProjection& view, const Scenario& scenario,
                  const GridTimeline& timeline);

/// The line of dialogue that is being said, over its speaker and within the `stage`.
void draw_speech(ui::Canvas& canvas, const BoardProjection& view, const ui::Rect& stage,
                 const GridTimeline& timeline);

}  // namespace sortie::grid
