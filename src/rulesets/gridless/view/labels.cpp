#include "rulesets/gridless/view/labels.hpp"

namespace sortie::gridless {

using namespace ui;

void Labels::badge(int number, Vec2 at, Colour colour) {
    const auto is_near = [&](const Badge& other) { return (other.at - at).length() < 22; };
    while (std::any_of(badges_.begin(), badges_.end(), is_near)) at.y -= 8;
    badges_.push_back({number, at, colour});
    reserve(at, 24);
}

void Labels::body(Vec2 centre, float size) {
    bodies_.push_back(centre);
    reserve(Rect::around(centre, size * 0.9F, size));
}

std::optional<Rect> Labels::spot_for(Canvas& canvas, const Label& label, const Rect& bounds,
                                     bool is_attached) const {
    constexpr int tries = 24;
    const int rings = is_attached ? 5 : 2;
    const float ring_gap = is_attached ? 6 : 44;
    for (int i = 0; i < rings * tries; ++i) {
        // An attached label would rather stand farther off than leave its side.
        const int ring = is_attached ? i % rings : i / tries;
        const int turn = is_attached ? i / rings : i % tries;
        // Ever farther from the preferred side, left and right in turn.
        const int turns = (turn + 1) / 2 * (turn % 2 == 0 ? -1 : 1);
        const float radius = label.radius + ring_gap * static_cast<float>(ring);
        const float angle = label.angle + static_cast<float>(turns) * 2 * platform::pi / tries;
        const Vec2 centre = label.anchor + platform::heading(angle) * radius;
        const Rect area =
            chip_area(canvas, {label.text, label.colour, label.icon}, centre).kept_in(bounds);
        const auto is_covered = [&](const Rect& other) { return other.overlaps(area.inset(-1)); };
        const auto is_rival = [&](Vec2 other) {
            return is_attached && (other - label.anchor).length() > 1 &&
                   (other - area.centre()).length() < 1.5F * radius;
        };
        if (bounds.contains(centre) && area.width <= bounds.width &&
            std::none_of(taken_.begin(), taken_.end(), is_covered) &&
            std::none_of(bodies_.begin(), bodies_.end(), is_rival))
            return area;
    }
    return std::nullopt;
}

void Labels::draw(Canvas& canvas, const Framing& framing) {
    const Rect window = framing.window();
    for (const Vec2 pin : pins_) {
        if (!window.inset(-2).contains(pin)) continue;
        fill(canvas, platform::circle(pin, 5.5F), palette::ink);
        fill(canvas, platform::circle(pin, 3.5F), palette::white);
    }
    for (const Badge& each : badges_) ui::badge(canvas, each.number, each.at, 10, each.colour);
    // A long, thin arena has no room for labels inside it.
    const Rect bounds = Rect::around(
        window.centre(), std::max(window.width - 6, std::min(framing.area.width + 16, 480.0F)),
        std::max(window.height - 6, std::min(framing.area.height + 16, 240.0F)));
    const auto draw_at = [&](const Label& label, const Rect& area) {
        ui::draw(canvas, Chip{label.text, label.colour, label.icon}, area);
        taken_.push_back(area);
    };
    for (const Label& each : attached_) {
        if (!bounds.inset(-6).contains(each.anchor)) continue;
        const Rect area =
            spot_for(canvas, each, bounds, true)
                .value_or(chip_area(canvas, {each.text, each.colour, each.icon}, each.anchor));
        const Vec2 way = (each.anchor - area.centre()).unit();
        const float to_edge = std::min(area.width / std::max(std::abs(way.x), 0.01F),
                                       area.height / std::max(std::abs(way.y), 0.01F)) /
                              2;
        const Vec2 tip = area.centre() + way * (to_edge + 7);
        fill(canvas, {tip, area.centre() + way.across() * 11, area.centre() - way.across() * 11},
             each.colour);
        draw_at(each, area);
    }
    for (const Label& each : labels_) {
        if (const auto area = spot_for(canvas, each, bounds, false)) draw_at(each, *area);
    }
}

}  // namespace sortie::gridless
