#include "view/battle/camera.hpp"

namespace sortie {
namespace {

using platform::Rect;
using platform::Vec2;

Vec2 point_at_shares(const Rect& floor, Vec2 shares) {
    return floor.at(shares.x * floor.width, shares.y * floor.height);
}

}  // namespace

Framing Camera::view(const Framing& whole) const {
    return level_ == 0 ? whole : whole.zoomed(std::exp2(static_cast<float>(level_) / 2), centre_);
}

Vec2 Camera::zoom(const Framing& whole, int steps, Vec2 about) {
    const Vec2 held = view(whole).shares_at(about);
    level_ = std::clamp(level_ + steps, 0, static_cast<int>(2 * std::log2(whole.most_zoom)));
    pan(whole, about - point_at_shares(view(whole).floor, held));
    return point_at_shares(view(whole).floor, held);
}

void Camera::pan(const Framing& whole, Vec2 by) {
    centre_ = view(whole).shares_at(whole.zoomed_area.centre() - by);
}

Vec2 Camera::reveal(const Framing& whole, Vec2 point) {
    constexpr float margin = 160;
    const Framing shown = view(whole);
    pan(whole, Rect::around(point, margin, margin).kept_in(shown.window()).centre() - point);
    return point + (view(whole).floor.at(0, 0) - shown.floor.at(0, 0));
}

}  // namespace sortie
