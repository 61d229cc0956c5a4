#include "rulesets/gridless/view/projection.hpp"

#include "rulesets/gridless/format/notation.hpp"
#include "schema/decimal.hpp"

namespace sortie::gridless {

std::string metres_text(Length length) {
    constexpr Length centimetre = metre / 100;
    return millionths_text((length + centimetre - 1) / centimetre * centimetre) + " m";
}

std::string position_text(Point point) { return point_text(to_centimetres(point)); }

ArenaProjection::ArenaProjection(Point arena, const ui::Rect& area) : arena_(arena), area_(area) {
    const ui::Vec2 size = in_metres(arena);
    scale_ = std::min(area.width / size.x, area.height / size.y);
    floor_ = ui::Rect::around(area.centre(), size.x * scale_, size.y * scale_);
}

ArenaProjection ArenaProjection::on_stage(Point arena, const ui::Rect& stage) {
    return {arena, {stage.x + 44, stage.y + 24, stage.width - 76, stage.height - 48}};
}

ArenaProjection ArenaProjection::zoomed(float factor, ui::Vec2 centre) const {
    ArenaProjection closer = *this;
    closer.scale_ *= factor;
    const ui::Vec2 size = in_metres(arena_) * closer.scale_;
    const ui::Vec2 wanted = area_.centre() - centre * closer.scale_;
    const auto start = [](float at, float length, float from, float space) {
        return length <= space ? from + (space - length) / 2
                               : std::clamp(at, from + space - length, from);
    };
    closer.floor_ = {start(wanted.x, size.x, area_.x, area_.width),
                     start(wanted.y, size.y, area_.y, area_.height), size.x, size.y};
    return closer;
}

ui::Path ArenaProjection::to_screen(const std::vector<Point>& points) const {
    ui::Path path;
    for (const Point point : points) {
        const ui::Vec2 at = to_screen(point);
        if (path.empty() || (at - path.back()).length() > 0.5F) path.push_back(at);
    }
    return path;
}

ui::Path ArenaProjection::to_screen(const Shape& shape) const {
    if (shape.is_round())
        return platform::circle(to_screen(shape.circle.centre),
                                std::max(to_screen(shape.circle.radius), 1.0F));
    ui::Path outline;
    for (const Point corner : shape.corners) outline.push_back(to_screen(corner));
    if (!is_clockwise(shape)) std::reverse(outline.begin(), outline.end());
    return outline;
}

Length ArenaProjection::round_length(float at_least) const {
    for (Length power = 1; power < max_length; power *= 10) {
        for (const Length factor : {1, 2, 5}) {
            if (to_screen(power * factor) >= at_least) return power * factor;
        }
    }
    return max_length;
}

std::optional<Point> ArenaProjection::point_at(ui::Vec2 pointer) const {
    if (!window().inset(-10).contains(pointer)) return std::nullopt;
    const Length step = grain();
    const auto snap = [&](float offset, Length limit) {
        return std::clamp<Length>(std::llround(offset / to_screen(step)) * step, 0, limit);
    };
    return Point{snap(pointer.x - floor_.x, arena_.x), snap(pointer.y - floor_.y, arena_.y)};
}

void draw_sprite(ui::Canvas& canvas, std::string_view art, ui::Vec2 centre, float size,
                 platform::ImageStyle style) {
    constexpr float largest = 400;
    style.scale *= std::max(size / largest, 1.0F);
    canvas.image(art, ui::Rect::around(centre, std::min(size, largest), std::min(size, largest)),
                 style);
}

}  // namespace sortie::gridless
