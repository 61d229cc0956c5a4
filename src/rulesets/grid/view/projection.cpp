#include "rulesets/grid/view/projection.hpp"

namespace sortie::grid {
namespace {

using ui::Vec2;

// In art units.
constexpr float sprite_size = 128;
constexpr Vec2 half_cell{64, 44};
constexpr float flat_cell = 96;
constexpr float headroom = 34;  ///< For the tallest thing that can stand on the back corner.
constexpr float wall_height = 22;

constexpr float largest_fitted_scale = 1.25F;
constexpr float largest_zoomed_scale = 1.8F;

}  // namespace

BoardProjection::BoardProjection(const Board& board, const ui::Rect& area, Perspective perspective)
    : perspective_(perspective), width_(board.width), height_(board.height) {
    const Vec2 size = extent();
    const float scale = std::min({area.width / size.x, area.height / size.y, largest_fitted_scale});
    place({area, ui::Rect::around(area.centre(), size.x * scale, size.y * scale),
           largest_zoomed_scale / scale});
}

Vec2 BoardProjection::extent() const {
    const Vec2 cells = centre_of({width_, height_});
    if (is_flat()) return cells * flat_cell;
    return half_cell * (cells.x + cells.y) + Vec2{0, headroom + wall_height};
}

void BoardProjection::place(const Framing& framing) {
    framing_ = framing;
    scale_ = framing.floor.width / extent().x;
    const Vec2 first_cell =
        is_flat() ? Vec2{flat_cell, flat_cell} * 0.5F
                  : Vec2{static_cast<float>(height_) * half_cell.x, headroom + half_cell.y};
    origin_ = framing.floor.at(0, 0) + first_cell * scale_;
}

BoardProjection BoardProjection::framed(const Framing& framing) const {
    BoardProjection moved = *this;
    moved.place(framing);
    return moved;
}

Vec2 BoardProjection::along(Vec2 offset) const {
    if (is_flat()) return offset * art(flat_cell);
    return Vec2{(offset.x - offset.y) * half_cell.x, (offset.x + offset.y) * half_cell.y} * scale_;
}

Cell BoardProjection::unbounded_cell_at(Vec2 point) const {
    const Vec2 east = along({1, 0});
    const Vec2 south = along({0, 1});
    const auto steps = [&](Vec2 way, Vec2 other) {
        return static_cast<int>(
            std::lround((point - origin_).dot(other.across()) / way.dot(other.across())));
    };
    return {steps(east, south), steps(south, east)};
}

std::optional<Cell> BoardProjection::cell_at(Vec2 point) const {
    const Cell cell = unbounded_cell_at(point);
    if (cell.x < 0 || cell.y < 0 || cell.x >= width_ || cell.y >= height_) return std::nullopt;
    return cell;
}

ui::Path BoardProjection::square(Vec2 middle, float side) const {
    const float half = side / 2;
    return {to_screen(middle + Vec2{-half, -half}), to_screen(middle + Vec2{half, -half}),
            to_screen(middle + Vec2{half, half}), to_screen(middle + Vec2{-half, half})};
}

ui::Path BoardProjection::ring(Vec2 on_screen, float radius) const {
    const Vec2 east = along({radius, 0});
    const Vec2 south = along({0, radius});
    return platform::ellipse(on_screen, std::hypot(east.x, south.x), std::hypot(east.y, south.y));
}

Vec2 BoardProjection::feet(Vec2 position) const {
    return to_screen(position) + Vec2{0, art(is_flat() ? 12 : -3)};
}

ui::Rect BoardProjection::sprite(Vec2 ground, float anchor_y, float size) const {
    const float side = art(sprite_size * size);
    return {ground.x - side / 2, ground.y - art(anchor_y * size), side, side};
}

ui::Rect BoardProjection::label_room(Vec2 middle, float size) const {
    const Vec2 centre = to_screen(middle);
    if (is_flat())
        return ui::Rect::around(centre, art(flat_cell * size), art(flat_cell * size)).inset(0.5F);
    // These tile the screen as bricks do a wall.
    return ui::Rect::around(centre + Vec2{0, art(9 + 26 * (size - 1))}, art(2 * half_cell.x),
                            art(half_cell.y))
        .inset(0.25F);
}

}  // namespace sortie::grid
