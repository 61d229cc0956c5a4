#pragma once

#include <string>
#include <vector>

#include "view/battle/hud.hpp"

namespace sortie {

/// What the window says about something that the pointer is on.
struct InspectorCard {
    std::string art;
    std::string title;
    std::string facts;
    std::vector<Hint> paragraphs;  ///< The most pressing first, as the last may find no room.
};

float inspector_height(ui::Canvas& canvas, float width, const InspectorCard& card);
/// On a panel that is already drawn.
void draw_inspector_card(ui::Canvas& canvas, const ui::Rect& area, const InspectorCard& card);

}  // namespace sortie
