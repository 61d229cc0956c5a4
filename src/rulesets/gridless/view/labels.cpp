#include "rulesets/gridless/view/labels.hpp"

namespace sortie::gridless {

using namespace ui;

void Labels::badge(int number, Vec2 at, Colour colour) {
    const auto is_near = [&](const Badge& other) { return (other.at - at).length() < 22; };
    while (std::any_of(badges_.begin(), badges_.end(), is_near)) at.y -= 8;
    badges_.push_back({number, at, colour});
    reserve(at, 24);
}

void Labels::draw(Canvas& canvas, const Rect& window) {
    for (const Vec2 pin : pins_) {
        if (!window.inset(-2).contains(pin)) continue;
        fill(canvas, platform::circle(pin, 5.5F), palette::ink);
        fill(canvas, platform::circle(pin, 3.5F), palette::white);
    }
    for (const Badge& each : badges_) ui::badge(canvas, each.number, each.at, 10, each.colour);
    constexpr int tries = 24;
    // A long, thin arena has no room for labels inside it.
    const Rect bounds = Rect::around(window.centre(), std::max(window.width - 6, 480.0F),
                                     std::max(window.height - 6, 240.0F));
    for (const Label& each : labels_) {
        const Chip chip{each.text, each.colour, each.icon};
        for (int i = 0; i < 2 * tries; ++i) {
            // Ever farther from the preferred side, left and right in turn; then on a wider ring.
            const int turns = (i % tries + 1) / 2 * (i % 2 == 0 ? -1 : 1);
            const float radius = each.radius + (i < tries ? 0.0F : 44.0F);
            const float angle = each.angle + static_cast<float>(turns) * 2 * platform::pi / tries;
            const Vec2 centre = each.anchor + platform::heading(angle) * radius;
            const Rect area = chip_area(canvas, chip, centre).kept_in(bounds);
            const auto is_covered = [&](const Rect& other) {
                return other.overlaps(area.inset(-1));
            };
            if (!bounds.contains(centre) || std::any_of(taken_.begin(), taken_.end(), is_covered))
                continue;
            ui::draw(canvas, chip, area);
            taken_.push_back(area);
            break;
        }
    }
}

}  // namespace sortie::gridless
