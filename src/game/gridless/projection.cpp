#include "game/gridless/projection.hpp"

#include "formats/decimal.hpp"
#include "formats/gridless/notation.hpp"

namespace sortie::game {
namespace {

using gridless::Length;

constexpr Length centimetre = gridless::metre / 100;

}  // namespace

std::string metres_text(Length length) {
    return formats::millionths_text((length + centimetre - 1) / centimetre * centimetre) + " m";
}

std::string position_text(gridless::Point point) {
    const auto axis = [](Length at) { return (at + centimetre / 2) / centimetre * centimetre; };
    return formats::point_text({axis(point.x), axis(point.y)});
}

ArenaProjection::ArenaProjection(gridless::Point arena, const ui::Rect& area) : arena_(arena) {
    const ui::Vec2 size = in_metres(arena);
    scale_ = std::min(area.width / size.x, area.height / size.y);
    floor_ = ui::Rect::around(area.centre(), size.x * scale_, size.y * scale_);
}

ArenaProjection ArenaProjection::on_stage(gridless::Point arena, const ui::Rect& stage) {
    return {arena, {stage.x + 44, stage.y + 24, stage.width - 76, stage.height - 48}};
}

Length ArenaProjection::round_length(float at_least) const {
    for (Length power = 1; power < gridless::max_length; power *= 10) {
        for (const Length factor : {1, 2, 5}) {
            if (to_screen(power * factor) >= at_least) return power * factor;
        }
    }
    return gridless::max_length;
}

std::optional<gridless::Point> ArenaProjection::point_at(ui::Vec2 pointer) const {
    if (!floor_.inset(-10).contains(pointer)) return std::nullopt;
    const Length step = grain();
    const auto snap = [&](float offset, Length limit) {
        return std::clamp<Length>(std::llround(offset / to_screen(step)) * step, 0, limit);
    };
    return gridless::Point{snap(pointer.x - floor_.x, arena_.x),
                           snap(pointer.y - floor_.y, arena_.y)};
}

}  // namespace sortie::game
