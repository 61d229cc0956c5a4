#pragma once

#include "view/menus/frame.hpp"

namespace sortie {

/// Where the parts of a battle screen are, in a window of a given logical size.
struct BattleLayout {
    static constexpr float margin = 12;
    static constexpr float bar_height = 56;
    static constexpr float button_height = 48;
    static float sidebar_width() { return ui::look().large_text ? 280 : 216; }

    ui::Vec2 size;
    bool has_lesson = false;

    ui::Rect menu() const { return Frame{size}.corner(); }
    ui::Rect log() const { return menu().moved({-menu().width - 8, 0}); }
    ui::Rect hint_button() const { return log().moved({-menu().width - 8, 0}); }

    ui::Rect undo() const {
        return {margin, size.y - margin - button_height - 3, sidebar_width(), button_height};
    }
    ui::Rect end_turn() const { return undo().moved({size.x - 2 * margin - sidebar_width(), 0}); }
    ui::Rect hint() const {
        return {undo().right() + margin, undo().y, size.x - 2 * (undo().right() + margin),
                button_height + 3};
    }

    ui::Rect left() const {
        return {margin, bar_height + margin, sidebar_width(), undo().y - bar_height - 2 * margin};
    }
    ui::Rect right() const { return left().moved({end_turn().x - margin, 0}); }
    ui::Rect lesson() const { return {hint().x, left().y, hint().width, ui::grown(92)}; }
    /// Between the two sidebars.
    ui::Rect stage() const {
        const float top = has_lesson ? lesson().bottom() + 6 : left().y;
        return {hint().x, top, hint().width, left().bottom() - top};
    }
    /// For a board whose corners are empty: only its tips come this near to what is round it.
    ui::Rect full_stage() const {
        const float top = stage().y - (has_lesson ? 4.0F : 10.0F);
        return {stage().x - 9, top, stage().width + 18, hint().y + 2 - top};
    }
    /// With the right sidebar's room too.
    ui::Rect wide_stage() const {
        return {hint().x, stage().y, right().right() - hint().x, stage().height};
    }
};

}  // namespace sortie
