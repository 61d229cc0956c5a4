#pragma once

#include "ui/theme.hpp"

namespace sortie::game {

/// Covers the window with the desert at dusk, dimmed as far as `brightness` says.
inline void draw_backdrop(ui::Canvas& canvas, ui::Vec2 size, float brightness,
                          float horizon_shift = 0) {
    const float width = std::max(size.x, (size.y + 2 * std::abs(horizon_shift)) * 16 / 9) + 2;
    const ui::Colour shade = ui::Colour::hex(0x141a26).toward(ui::palette::white, brightness);
    canvas.image("title/backdrop",
                 ui::Rect::around(size * 0.5F + ui::Vec2{0, horizon_shift}, width, width * 9 / 16),
                 {shade});
}

}  // namespace sortie::game
