#include "rulesets/grid/view/projection.hpp"

namespace sortie::grid {
namespace {

using ui::Vec2;

constexpr float sprite_size = 128;
constexpr Vec2 half_cell{64, 44};
constexpr float headroom = 16;
constexpr float wall_height = 24;
constexpr float largest_scale = 1.25F;

}  // namespace

IsoProjection::IsoProjection(const Board& board, const ui::Rect& area)
    : width_(board.width), height_(board.height) {
    const auto diagonal = static_cast<float>(width_ + height_);
    const Vec2 extent{diagonal * half_cell.x, diagonal * half_cell.y + headroom + wall_height};
    scale_ = std::min({area.width / extent.x, area.height / extent.y, largest_scale});
    origin_ =
        area.centre() +
        (Vec2{static_cast<float>(height_) * half_cell.x, headroom + half_cell.y} - extent * 0.5F) *
            scale_;
}

Vec2 IsoProjection::to_screen(Vec2 position) const {
    return origin_ +
           Vec2{(position.x - position.y) * half_cell.x, (position.x + position.y) * half_cell.y} *
               scale_;
}

std::optional<Cell> IsoProjection::cell_at(Vec2 point) const {
    const Vec2 offset = (point - origin_) * (1 / scale_);
    const float across = offset.x / half_cell.x;
    const float down = offset.y / half_cell.y;
    const auto x = static_cast<int>(std::lround((down + across) / 2));
    const auto y = static_cast<int>(std::lround((down - across) / 2));
    if (x < 0 || y < 0 || x >= width_ || y >= height_) return std::nullopt;
    return Cell{x, y};
}

ui::Path IsoProjection::diamond(Cell cell, float share) const {
    const Vec2 centre = to_screen(cell);
    const Vec2 half = half_cell * (scale_ * share);
    return {centre - Vec2{0, half.y}, centre + Vec2{half.x, 0}, centre + Vec2{0, half.y},
            centre - Vec2{half.x, 0}};
}

ui::Rect IsoProjection::sprite(Vec2 ground, float anchor_y, float size) const {
    const float side = art(sprite_size * size);
    return {ground.x - side / 2, ground.y - art(anchor_y * size), side, side};
}

}  // namespace sortie::grid
