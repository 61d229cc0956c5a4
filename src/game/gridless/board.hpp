#pragma once

#include <optional>
#include <span>

#include "game/gridless/motion.hpp"
#include "game/gridless/orders.hpp"
#include "game/gridless/regions.hpp"
#include "sortie/match.hpp"

namespace sortie::game {

/// What the arena has to show in one frame, besides its scene.
struct Prospect {
    const GridlessOrders* orders = nullptr;  ///< Null while the player cannot give any.
    const Match<gridless::Rules>::Preview* preview = nullptr;
    bool previews_end = false;
    const Course* course = nullptr;
    const gridless::Piece* pointed = nullptr;
    ui::Vec2 pointer;
    std::span<const gridless::Action> advice = {};
    ui::Rect kept_clear = {};  ///< Of labels.
};

/// Draws an arena in play, layer by layer, from its floor to its labels.
void draw_board(ui::Canvas& canvas, const ArenaProjection& view, const gridless::Scenario& scenario,
                const GridlessTimeline& timeline, const Prospect& prospect, Regions& regions,
                float clock);

}  // namespace sortie::game
