#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "view/battle/inspector.hpp"
#include "view/host.hpp"

namespace sortie {

/// What a wide window shows round the board, and a compact one has no room for.
struct BattleDetails {
    Heading heading;
    std::optional<InspectorCard> subject;
    /// Empty if there is no demo.
    std::function<void(ui::Canvas&, const ui::Rect&)> draw_demo;
    /// Returns whether the demo still moves.
    std::function<bool(float)> advance_demo;
    /// From the top of the area, which is as tall as they could need. Returns where they end.
    std::function<float(ui::Canvas&, const ui::Rect&)> draw_sidebars;
};

/// A page over a battle. It closes if the window becomes wide.
std::unique_ptr<Screen> details_screen(Host& host, BattleDetails details);

}  // namespace sortie
