#pragma once

#include "ui/theme.hpp"

namespace sortie {

/// What every menu's layout starts from. All but the top bar keeps to a frame in the middle.
struct Frame {
    ui::Vec2 size;

    ui::Rect in_frame(ui::Rect area) const {
        return area.moved((size - ui::Vec2{1280, 720}) * 0.5F);
    }

    /// One of `count` equal parts of the area, side by side.
    static ui::Rect column(ui::Rect area, std::size_t index, std::size_t count, float gap = 12) {
        const float pitch = (area.width + gap) / static_cast<float>(count);
        return {area.x + pitch * static_cast<float>(index), area.y, pitch - gap, area.height};
    }
    /// The same, from the top down.
    static ui::Rect row(ui::Rect area, std::size_t index, std::size_t count, float gap = 12) {
        const float pitch = (area.height + gap) / static_cast<float>(count);
        return {area.x, area.y + pitch * static_cast<float>(index), area.width, pitch - gap};
    }

    /// In the top bar, on the right.
    ui::Rect corner() const { return {size.x - 12 - ui::grown(136), 9, ui::grown(136), 36}; }
    ui::Rect go_on() const { return in_frame({1268 - ui::grown(232), 657, ui::grown(232), 48}); }
};

}  // namespace sortie
