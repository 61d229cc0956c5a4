#pragma once

#include "view/menus/frame.hpp"

namespace sortie {

/// Where the parts of a battle screen are, in a window of a given logical size.
///
/// A wide one has a sidebar on each side of the board. In a compact one they are strips, stacked
/// with the hint and End Turn: under the board if it is upright, and on its right if not.
struct BattleLayout {
    static constexpr float margin = 12;
    static constexpr float bar_height = 56;
    static constexpr float button_height = 48;
    /// Between the things in a compact strip.
    static constexpr float strip_gap = 3;
    static constexpr float strip_pitch = touch_size + strip_gap;
    static float sidebar_width() { return ui::look().large_text ? 280 : 216; }

    ui::Vec2 size;
    bool has_lesson = false;

    bool is_compact() const { return Frame{size}.is_compact(); }
    bool is_upright() const { return Frame{size}.is_upright(); }
    bool is_sideways() const { return is_compact() && !is_upright(); }

    ui::Rect menu() const { return is_compact() ? icon_button(3) : Frame{size}.corner(); }
    ui::Rect log() const { return is_compact() ? icon_button(2) : Frame{size}.corner(1); }
    ui::Rect hint_button() const { return is_compact() ? icon_button(1) : Frame{size}.corner(2); }
    /// In a compact window, one of three for the camera and the like.
    ui::Rect view_button(std::size_t index) const {
        return is_upright() ? Frame{size}.corner(index) : icon_button(6 - index);
    }

    ui::Rect undo() const {
        if (is_compact()) return icon_button(0);
        return {margin, size.y - margin - button_height - 3, sidebar_width(), button_height};
    }
    ui::Rect end_turn() const {
        if (!is_compact()) return undo().moved({size.x - 2 * margin - sidebar_width(), 0});
        const float left = is_upright() ? icon_button(4).x : strip(0).x;
        return {left, strip(0).y, strip(0).right() - left, touch_size};
    }
    ui::Rect hint() const {
        if (!is_compact())
            return {undo().right() + margin, undo().y, size.x - 2 * (undo().right() + margin),
                    button_height + 3};
        const ui::Rect under = strip(2);
        const float height = std::clamp(size.y - 570, 70.0F, 96.0F) - (has_lesson ? 14.0F : 0.0F);
        const float top = is_upright() ? under.y - 6 - height : heading().bottom() + 6;
        return {under.x, top, under.width, under.y - 6 - top};
    }

    /// The player's pieces.
    ui::Rect left() const {
        if (is_compact()) return strip(1);
        return {margin, bar_height + margin, sidebar_width(), undo().y - bar_height - 2 * margin};
    }
    /// What they are up against. A tap on a compact one opens the details.
    ui::Rect right() const {
        return is_compact() ? strip(2) : left().moved({end_turn().x - margin, 0});
    }
    /// What a sideways window has for a top bar. A lesson takes its place.
    ui::Rect heading() const {
        return {strip(0).x, 4, strip(0).width, has_lesson ? 118 : touch_size};
    }
    ui::Rect lesson() const {
        if (is_sideways()) return heading();
        if (is_upright()) return {hint().x, Frame{size}.bar_height() + 4, hint().width, 92};
        return {hint().x, left().y, hint().width, ui::grown(92)};
    }
    /// Between the two sidebars.
    ui::Rect stage() const {
        if (is_sideways()) return {touch_size + 6, 2, strip(0).x - touch_size - 8, size.y - 4};
        if (is_upright()) {
            const float top = 2 + (has_lesson ? lesson().bottom() : Frame{size}.bar_height());
            return {2, top, size.x - 4, hint().y - 2 - top};
        }
        const float top = has_lesson ? lesson().bottom() + 6 : left().y;
        return {hint().x, top, hint().width, left().bottom() - top};
    }
    /// For a board whose corners are empty: only its tips come this near to what is round it.
    ui::Rect full_stage() const {
        if (is_compact()) return stage();
        const float top = stage().y - (has_lesson ? 4.0F : 10.0F);
        return {stage().x - 9, top, stage().width + 18, hint().y + 2 - top};
    }
    /// With the right sidebar's room too.
    ui::Rect wide_stage() const {
        if (is_compact()) return stage();
        return {hint().x, stage().y, right().right() - hint().x, stage().height};
    }

private:
    /// Counted from the bottom.
    ui::Rect strip(std::size_t index) const {
        const float top = size.y - 7 - touch_size - (touch_size + 6) * static_cast<float>(index);
        if (is_upright()) return {8, top, size.x - 16, touch_size};
        const float width =
            (has_lesson ? 296.0F : 232.0F) + std::clamp((size.x - 640) * 0.4F, 0.0F, 100.0F);
        return {size.x - 4 - width, top, width, touch_size};
    }
    /// From the bottom left corner: along the foot if it is upright, and up the side if not.
    ui::Rect icon_button(std::size_t index) const {
        if (!is_upright()) return {4, strip(index).y, touch_size, touch_size};
        return {8 + strip_pitch * static_cast<float>(index), strip(0).y, touch_size, touch_size};
    }
};

}  // namespace sortie
