#pragma once

#include <string>

#include "engine/battle.hpp"
#include "ui/widgets.hpp"

namespace sortie {

/// A battle that can be chosen, with a picture of its opening position.
struct BattleCard {
    const AnyBattle* battle = nullptr;  ///< Null while there is none to show.
    std::string title;
    std::string description;
    ui::Prompt key = {};
    bool is_done = false;
    bool is_pointed_at = false;
};

void draw_battle_card(ui::Canvas& canvas, const ui::Rect& area, const BattleCard& card,
                      float clock);

void draw_battle_miniature(ui::Canvas& canvas, const AnyBattle& battle, const ui::Rect& area,
                           float clock);

}  // namespace sortie
