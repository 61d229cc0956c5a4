#pragma once

#include "ui/theme.hpp"

namespace sortie::game {

/// Where the parts of a battle screen are, in a window of a given logical size.
struct BattleLayout {
    static constexpr float margin = 12;
    static constexpr float sidebar_width = 232;
    static constexpr float bar_height = 56;
    static constexpr float button_height = 48;

    ui::Vec2 size;

    ui::Rect top_bar() const { return {0, 0, size.x, bar_height}; }
    ui::Rect menu() const { return {size.x - margin - 100, 10, 100, 34}; }
    ui::Rect restart() const { return menu().moved({-108, 0}); }

    ui::Rect undo() const {
        return {margin, size.y - margin - button_height - 3, sidebar_width, button_height};
    }
    ui::Rect end_turn() const { return undo().moved({size.x - 2 * margin - sidebar_width, 0}); }
    ui::Rect hint() const {
        return {undo().right() + margin, undo().y, size.x - 2 * (undo().right() + margin),
                button_height + 3};
    }

    ui::Rect left() const {
        return {margin, bar_height + margin, sidebar_width, undo().y - bar_height - 2 * margin};
    }
    ui::Rect right() const { return left().moved({end_turn().x - margin, 0}); }
    /// Between the two sidebars.
    ui::Rect stage() const { return {hint().x, left().y, hint().width, left().height}; }
    /// With the right sidebar's room too.
    ui::Rect wide_stage() const {
        return {hint().x, left().y, right().right() - hint().x, left().height};
    }

    ui::Rect result() const { return ui::Rect::around(size * 0.5F, 480, 284); }
    ui::Rect play_again() const {
        return {result().x + 24, result().bottom() - 72, 208, button_height};
    }
    ui::Rect go_on() const { return play_again().moved({112, 0}); }
    ui::Rect leave() const { return play_again().moved({224, 0}); }
};

}  // namespace sortie::game
