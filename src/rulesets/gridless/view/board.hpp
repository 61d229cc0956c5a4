#pragma once

#include <optional>
#include <span>

#include "rulesets/gridless/view/motion.hpp"
#include "rulesets/gridless/view/orders.hpp"
#include "rulesets/gridless/view/regions.hpp"
#include "sortie/match.hpp"

namespace sortie::gridless {

/// What the arena has to show in one frame, besides its scene.
struct BoardOverlay {
    const GridlessOrders* orders = nullptr;  ///< Null while the player cannot give any.
    const Match<Rules>::Preview* preview = nullptr;
    bool previews_end = false;
    const PlannedMove* course = nullptr;
    const Piece* pointed = nullptr;
    ui::Vec2 pointer;
    std::span<const Action> advice = {};
    ui::Rect kept_clear = {};  ///< Of labels.
};

/// Draws an arena in play, layer by layer, from its floor to its labels.
void draw_board(ui::Canvas& canvas, const ArenaProjection& view, const Scenario& scenario,
                const GridlessTimeline& timeline, const BoardOverlay& overlay, Regions& regions,
                float clock);

}  // namespace sortie::gridless
