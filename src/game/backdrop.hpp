#pragma once

#include "ui/theme.hpp"

namespace sortie::game {

/// Covers the window with the desert at dusk, seen in this `light`.
inline void draw_backdrop(ui::Canvas& canvas, ui::Vec2 size, ui::Colour light) {
    constexpr float raised = 64;  // Puts the horizon above the title screen's cards.
    const float width = std::max(size.x, (size.y + 2 * raised) * 16 / 9) + 4;
    canvas.image("title/backdrop",
                 ui::Rect::around(size * 0.5F - ui::Vec2{0, raised}, width, width * 9 / 16),
                 {light});
}

}  // namespace sortie::game
