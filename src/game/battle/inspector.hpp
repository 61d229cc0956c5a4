#pragma once

#include <string>
#include <vector>

#include "game/battle/hud.hpp"

namespace sortie::game {

/// What the window says about something that the pointer is on.
struct Subject {
    std::string art;
    std::string title;
    std::string facts;
    std::vector<Hint> paragraphs;  ///< The most pressing first, as the last may find no room.
};

float inspector_height(ui::Canvas& canvas, float width, const Subject& subject);
/// On a panel that is already drawn.
void draw_subject(ui::Canvas& canvas, const ui::Rect& area, const Subject& subject);

}  // namespace sortie::game
