#include "game/gridless/camera.hpp"

namespace sortie::game {
namespace {

using ui::Vec2;

/// In steps, so that each picture is rasterised at only a few sizes.
float factor_at(int level) { return std::exp2(static_cast<float>(level) / 2); }

/// Any arena can be seen at four times its size, and a large one until a metre is this long.
int closest_level(const ArenaProjection& whole) {
    constexpr float closest_metre = 120;
    return std::clamp(static_cast<int>(2 * std::log2(closest_metre / whole.scale())), 4, 14);
}

}  // namespace

ArenaProjection Camera::view(const ArenaProjection& whole) const {
    return level_ == 0 ? whole : whole.zoomed(factor_at(level_), centre_);
}

bool Camera::can_zoom(const ArenaProjection& whole, int steps) const {
    return steps > 0 ? level_ < closest_level(whole) : level_ > 0;
}

void Camera::zoom(const ArenaProjection& whole, int steps, Vec2 about) {
    const Vec2 held = view(whole).to_metres(about);
    level_ = std::clamp(level_ + steps, 0, closest_level(whole));
    pan(whole, about - view(whole).to_screen(held));
}

void Camera::pan(const ArenaProjection& whole, Vec2 by) {
    centre_ = view(whole).to_metres(whole.floor().centre() - by);
}

void Camera::reveal(const ArenaProjection& whole, Vec2 metres) {
    constexpr float margin = 160;
    const ArenaProjection shown = view(whole);
    const Vec2 at = shown.to_screen(metres);
    pan(whole, ui::Rect::around(at, margin, margin).kept_in(shown.window()).centre() - at);
}

}  // namespace sortie::game
