#pragma once

#include "rulesets/grid/view/projection.hpp"
#include "view/battle/layout.hpp"

namespace sortie::grid {

/// As large as a phone's area allows, with room for its coordinates.
inline BoardProjection small_view(const Board& board, const ui::Rect& area,
                                  Perspective perspective) {
    const ui::Rect inner{area.x + 19, area.y + 2, area.width - 21, area.height - 21};
    return BoardProjection(board, perspective == Perspective::flat ? inner : area, perspective)
        .with_full_size_labels();
}

/// Shares the room between the sidebars. An isometric board takes all of it and leaves its corners
/// free. A flat one has no free corners, so the rest goes in a column on its right.
struct GridStage {
    BattleLayout layout;
    Perspective perspective = Perspective::isometric;

    bool is_flat() const { return perspective == Perspective::flat; }

    /// With all of the board in view.
    BoardProjection view_of(const Board& board) const {
        if (layout.is_compact()) return small_view(board, layout.stage(), perspective);
        if (!is_flat()) return {board, layout.full_stage()};
        constexpr float coordinates = 22;
        const ui::Rect stage = layout.stage();
        return {board,
                {stage.x + coordinates, stage.y, column().x - stage.x - coordinates - 12,
                 stage.height - coordinates + 8},
                perspective};
    }

    Framing framing_of(const Board& board) const {
        Framing framing = view_of(board).framing();
        const ui::Rect stage = layout.stage();
        if (!is_flat() && !layout.is_compact())
            framing.zoomed_area = {stage.x, stage.y + strip, stage.width, stage.height - strip};
        return framing;
    }

    /// Counted from the right.
    ui::Rect view_button(int index) const {
        if (layout.is_compact()) return layout.view_button(static_cast<std::size_t>(index));
        const float pitch = ui::grown(48);
        return {column().right() + 6 - pitch * static_cast<float>(index + 1), column().y, pitch - 6,
                36};
    }
    ui::Rect demo() const {
        const ui::Vec2 size = is_flat() ? ui::Vec2{column().width, 142} : ui::Vec2{168, 128};
        return {column().right() - size.x, column().bottom() + 4 - size.y, size.x, size.y};
    }
    ui::Rect bonuses(bool is_zoomed) const {
        const ui::Rect stage = layout.stage();
        return is_flat() ? ui::Rect{column().x, column().y + 78, column().width, 200}
                         : ui::Rect{stage.x, stage.y, 284, is_zoomed ? strip : 200};
    }
    /// The legend stands on this.
    ui::Vec2 legend() const {
        return is_flat() ? demo().at(0, -6) : layout.stage().at(0, layout.stage().height);
    }

private:
    /// What a zoomed board leaves to the buttons.
    static constexpr float strip = 46;

    ui::Rect column() const {
        constexpr float width = 186;
        const ui::Rect stage = layout.stage();
        return {stage.right() - width, stage.y, width, stage.height};
    }
};

}  // namespace sortie::grid
