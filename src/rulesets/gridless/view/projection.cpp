#include "rulesets/gridless/view/projection.hpp"

#include "mechanics/format/summaries.hpp"
#include "rulesets/gridless/format/notation.hpp"
#include "schema/decimal.hpp"

namespace sortie::gridless {

std::string metres_text(Length length) {
    constexpr Length centimetre = metre / 100;
    return metres_words(millionths_text((length + centimetre - 1) / centimetre * centimetre));
}

std::string position_text(Point point) { return point_text(to_centimetres(point)); }

ArenaProjection::ArenaProjection(Point arena, const ui::Rect& area) : arena_(arena) {
    const ui::Vec2 size = in_metres(arena);
    scale_ = std::min(area.width / size.x, area.height / size.y);
    // Any arena can be seen at four times its size, and a large one until a metre is this long.
    constexpr float longest_metre = 120;
    framing_ = {area, ui::Rect::around(area.centre(), size.x * scale_, size.y * scale_),
                std::clamp(longest_metre / scale_, 4.0F, 128.0F)};
}

ArenaProjection ArenaProjection::on_stage(Point arena, const ui::Rect& stage, bool is_compact) {
    if (!is_compact)
        return {arena, {stage.x + 44, stage.y + 24, stage.width - 76, stage.height - 48}};
    ArenaProjection view(arena, {stage.x + 10, stage.y + 26, stage.width - 20, stage.height - 36});
    view.is_compact_ = true;
    return view;
}

ArenaProjection ArenaProjection::framed(const Framing& framing) const {
    ArenaProjection moved = *this;
    moved.scale_ *= framing.floor.width / floor().width;
    moved.framing_ = framing;
    return moved;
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
    return Point{snap(pointer.x - floor().x, arena_.x), snap(pointer.y - floor().y, arena_.y)};
}

void draw_sprite(ui::Canvas& canvas, std::string_view art, ui::Vec2 centre, float size,
                 platform::ImageStyle style) {
    constexpr float largest = 400;
    style.scale *= std::max(size / largest, 1.0F);
    canvas.image(art, ui::Rect::around(centre, std::min(size, largest), std::min(size, largest)),
                 style);
}

}  // namespace sortie::gridless
