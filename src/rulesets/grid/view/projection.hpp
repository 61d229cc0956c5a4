#pragma once

#include <optional>

#include "rulesets/grid/rules/board.hpp"
#include "ui/theme.hpp"

namespace sortie::grid {

/// A cell's centre in board space, where a cell is one unit wide.
inline ui::Vec2 centre_of(Cell cell) {
    return {static_cast<float>(cell.x), static_cast<float>(cell.y)};
}
inline ui::Vec2 offset_of(Dir dir) { return centre_of(step({}, dir)); }

/// The isometric view of a board: east runs down to the right, and south down to the left.
class IsoProjection {
public:
    /// As large as fits the area.
    IsoProjection(const Board& board, const ui::Rect& area);

    ui::Vec2 to_screen(ui::Vec2 position) const;
    ui::Vec2 to_screen(Cell cell) const { return to_screen(centre_of(cell)); }
    std::optional<Cell> cell_at(ui::Vec2 point) const;

    /// The outline of a cell's top, shrunk to `share` of its size.
    ui::Path diamond(Cell cell, float share = 1) const;

    /// A length in the art's own units, in which a tile is 128 wide.
    float art(float units) const { return units * scale_; }
    /// Where to draw a square picture so that its `anchor_y` row stands on `ground`.
    ui::Rect sprite(ui::Vec2 ground, float anchor_y, float size = 1) const;

private:
    ui::Vec2 origin_;
    float scale_ = 1;
    int width_ = 0;
    int height_ = 0;
};

}  // namespace sortie::grid
