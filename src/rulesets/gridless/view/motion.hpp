#pragma once

#include <vector>

#include "rulesets/gridless/rules/rules.hpp"
#include "rulesets/gridless/view/projection.hpp"
#include "rulesets/gridless/view/token.hpp"
#include "ui/effects.hpp"
#include "view/battle/timeline.hpp"

// How each of the gridless events looks while it plays.

namespace sortie::gridless {

using GridlessTimeline = Timeline<Rules>;

/// Sets off the event's effects, and returns how many seconds its tween takes.
float begin_tween(const Scenario& scenario, const Event& event, ui::Effects& effects);

/// The scene's pieces, posed for the event that is playing.
std::vector<Token> pose_tokens(const Scenario& scenario, const GridlessTimeline& timeline,
                               float clock);

/// The shot, the shell or the blast that is playing, if one is.
void draw_tracer(ui::Canvas& canvas, const ArenaProjection& view, const Scenario& scenario,
                 const GridlessTimeline& timeline);

}  // namespace sortie::gridless
