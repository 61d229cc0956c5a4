#pragma once

#include <vector>

#include "game/battle/timeline.hpp"
#include "game/gridless/projection.hpp"
#include "game/gridless/token.hpp"
#include "rules/gridless/rules.hpp"
#include "ui/effects.hpp"

// How each of the gridless events looks while it plays.

namespace sortie::game {

using GridlessTimeline = Timeline<gridless::Rules>;

/// Sets off the event's effects, and returns how many seconds its tween takes.
float begin_tween(const gridless::Scenario& scenario, const gridless::Event& event,
                  ui::Effects& effects);

/// The scene's pieces, posed for the event that is playing.
std::vector<Token> pose_tokens(const gridless::Scenario& scenario, const GridlessTimeline& timeline,
                               float clock);

/// The shot, the shell or the blast that is playing, if one is.
void draw_tracer(ui::Canvas& canvas, const ArenaProjection& view,
                 const gridless::Scenario& scenario, const GridlessTimeline& timeline);

}  // namespace sortie::game
