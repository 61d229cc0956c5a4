#pragma once

#include <string>

#include "api/battle.hpp"
#include "ui/widgets.hpp"

namespace sortie::game {

/// A battle that can be chosen, with a picture of its opening position.
struct BattleCard {
    const api::Battle* battle = nullptr;  ///< Null while there is none to show.
    std::string title;
    std::string description;
    ui::Prompt key = {};
    bool is_done = false;
    bool is_pointed_at = false;
};

void draw_battle_card(ui::Canvas& canvas, const ui::Rect& area, const BattleCard& card,
                      float clock);

const Labelled& encounter_of(const api::Battle& battle);

}  // namespace sortie::game
