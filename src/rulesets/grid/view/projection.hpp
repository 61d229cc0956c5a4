#pragma once

#include <optional>

#include "rulesets/grid/rules/board.hpp"
#include "ui/theme.hpp"
#include "view/battle/framing.hpp"

namespace sortie::grid {

/// A cell's centre in board space, where a cell is one unit wide.
inline ui::Vec2 centre_of(Cell cell) {
    return {static_cast<float>(cell.x), static_cast<float>(cell.y)};
}
inline ui::Vec2 offset_of(Dir dir) { return centre_of(step({}, dir)); }

enum class Perspective : bool {
    isometric,  ///< East runs down to the right, and south down to the left.
    flat,       ///< From above, with north at the top.
};

/// Takes a board to the screen, and back.
class BoardProjection {
public:
    /// As large as fits the area.
    BoardProjection(const Board& board, const ui::Rect& area,
                    Perspective perspective = Perspective::isometric);

    const Framing& framing() const { return framing_; }
    /// The same board, where a camera has put it.
    BoardProjection framed(const Framing& framing) const;
    bool is_flat() const { return perspective_ == Perspective::flat; }

    /// The same view, for a phone, where labels must not shrink with the board.
    BoardProjection with_full_size_labels() const {
        BoardProjection view = *this;
        view.has_full_size_labels_ = true;
        return view;
    }
    bool has_full_size_labels() const { return has_full_size_labels_; }

    ui::Vec2 to_screen(ui::Vec2 position) const { return origin_ + along(position); }
    ui::Vec2 to_screen(Cell cell) const { return to_screen(centre_of(cell)); }
    /// An offset in board space, on the screen.
    ui::Vec2 along(ui::Vec2 offset) const;
    std::optional<Cell> cell_at(ui::Vec2 point) const;
    /// The same, on the board or off it.
    Cell unbounded_cell_at(ui::Vec2 point) const;

    /// The outline of a square of ground, `side` cells wide, clockwise from its north-west corner.
    ui::Path square(ui::Vec2 middle, float side) const;
    /// That of a cell's top, shrunk to `share` of its size.
    ui::Path top_of(Cell cell, float share = 1) const { return square(centre_of(cell), share); }
    /// A circle on the ground. Its radius is in cells.
    ui::Path ring(ui::Vec2 on_screen, float radius) const;

    /// A length in the art's own units, in which an isometric tile is 128 wide.
    float art(float units) const { return units * scale_; }
    /// Where the feet are of something that stands there.
    ui::Vec2 feet(ui::Vec2 position) const;
    /// Where to draw a square picture so that its `anchor_y` row stands on `ground`.
    ui::Rect sprite(ui::Vec2 ground, float anchor_y, float size = 1) const;
    /// The room for the labels of a piece `size` cells wide. No two pieces' rooms overlap.
    ui::Rect label_room(ui::Vec2 middle, float size) const;

private:
    /// Of all that is drawn, in art units.
    ui::Vec2 extent() const;
    void place(const Framing& framing);

    Perspective perspective_;
    int width_;
    int height_;
    Framing framing_;
    ui::Vec2 origin_;
    float scale_ = 1;
    bool has_full_size_labels_ = false;
};

}  // namespace sortie::grid
