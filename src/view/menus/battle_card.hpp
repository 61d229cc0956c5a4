#pragma once

#include <string>

#include "engine/battle.hpp"
#include "ui/widgets.hpp"
#include "view/menus/frame.hpp"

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

/// Cards for a compact page, each with room for the longest of the descriptions.
std::vector<ui::Rect> take_battle_cards(Flow& flow, const std::vector<std::string>& descriptions);

/// A low one has its picture beside its words.
void draw_battle_card(ui::Canvas& canvas, const ui::Rect& area, const BattleCard& card,
                      float clock);

void draw_battle_miniature(ui::Canvas& canvas, const AnyBattle& battle, const ui::Rect& area,
                           float clock);

}  // namespace sortie
