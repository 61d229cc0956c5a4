#pragma once

#include <algorithm>
#include <cmath>

#include "ui/theme.hpp"

namespace sortie {

/// Which part of a board is in view. Each call takes the projection in which the whole of it fits.
/// That has `zoomed`, `scale`, `to_screen`, `to_board`, and the rectangles `floor` and `window`.
template <class Projection>
class Camera {
public:
    /// It zooms in steps, so that each picture is rasterised at only a few sizes.
    Projection view(const Projection& whole) const {
        return level_ == 0 ? whole
                           : whole.zoomed(std::exp2(static_cast<float>(level_) / 2), centre_);
    }

    bool can_zoom(const Projection& whole, int steps) const {
        return steps > 0 ? level_ < closest_level(whole) : level_ > 0;
    }

    /// What is at `about` on the screen stays there, as far as it can.
    void zoom(const Projection& whole, int steps, ui::Vec2 about) {
        const ui::Vec2 held = view(whole).to_board(about);
        level_ = std::clamp(level_ + steps, 0, closest_level(whole));
        pan(whole, about - view(whole).to_screen(held));
    }

    /// Drags the board across the screen.
    void pan(const Projection& whole, ui::Vec2 by) {
        centre_ = view(whole).to_board(whole.floor().centre() - by);
    }

    /// Pans no more than it takes to bring a point of the board well into view.
    void reveal(const Projection& whole, ui::Vec2 point) {
        constexpr float margin = 160;
        const Projection shown = view(whole);
        const ui::Vec2 at = shown.to_screen(point);
        pan(whole, ui::Rect::around(at, margin, margin).kept_in(shown.window()).centre() - at);
    }

private:
    /// Any board can be seen at four times its size, and a large one until its unit is this long.
    static int closest_level(const Projection& whole) {
        constexpr float closest_unit = 120;
        return std::clamp(static_cast<int>(2 * std::log2(closest_unit / whole.scale())), 4, 14);
    }

    int level_ = 0;
    ui::Vec2 centre_;
};

}  // namespace sortie
