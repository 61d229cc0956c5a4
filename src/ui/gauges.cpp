#include "ui/gauges.hpp"

#include <string>

#include "base/translation.hpp"
#include "ui/text.hpp"

namespace sortie::ui {
namespace {

constexpr int most_drawn = 8;

Rect plate(Canvas& canvas, const Gauge& gauge, Vec2 at, float anchor, Vec2 size) {
    const Rect area{at.x - size.x * anchor, at.y - size.y / 2, size.x, size.y};
    fill(canvas, platform::rounded(area, 3), palette::ink.faded(0.92F * gauge.colour.alpha));
    return area;
}

std::string fraction(const Gauge& gauge) {
    return std::to_string(gauge.value) + "/" + std::to_string(gauge.most);
}

Rect figures(Canvas& canvas, const Gauge& gauge, Vec2 at, float anchor, const std::string& text) {
    const Rect area =
        plate(canvas, gauge, at, anchor, {canvas.text_width(text, type::figure) + 8, 16});
    label(canvas, text, area.centre(),
          {type::figure, gauge.colour.toward(palette::white.faded(gauge.colour.alpha), 0.45F),
           Align::centre});
    return area;
}

}  // namespace

Colour Gauge::colour_of(int index) const {
    const Colour empty = palette::rule.faded(colour.alpha);
    if (index >= value) return empty;
    if (index < value - at_stake) return colour;
    return empty.toward(palette::white, 0.35F + 0.65F * blink);
}

Rect hp_bar(Canvas& canvas, const Gauge& gauge, Vec2 at, float anchor, float max_width) {
    const float pitch = std::min(10.0F, max_width / static_cast<float>(gauge.most));
    if (gauge.most > most_drawn || pitch < 5) {
        const bool has_room = canvas.text_width(fraction(gauge), type::figure) <= max_width;
        return figures(canvas, gauge, at, anchor,
                       has_room ? fraction(gauge) : std::to_string(gauge.value));
    }
    const Rect area =
        plate(canvas, gauge, at, anchor, {pitch * static_cast<float>(gauge.most) + 2, 12});
    for (int i = 0; i < gauge.most; ++i) {
        const Rect segment{area.x + 2 + pitch * static_cast<float>(i), area.y + 2, pitch - 2, 8};
        fill(canvas, platform::rounded(segment, 1.5F), gauge.colour_of(i));
    }
    return area;
}

Rect ap_markers(Canvas& canvas, const Gauge& gauge, Vec2 at, float anchor) {
    if (gauge.most > most_drawn / 2)
        return figures(canvas, gauge, at, anchor,
                       // TRANSLATORS: Action points, on a small plate.
                       tr("{left}/{most} AP", {{"left", gauge.value}, {"most", gauge.most}}));
    constexpr float pitch = 14;
    const float width = pitch * static_cast<float>(gauge.most);
    const Rect area = Rect::around({at.x + width * (0.5F - anchor), at.y}, width, pitch);
    for (int i = 0; i < gauge.most; ++i) {
        const Vec2 centre = area.at(pitch * (static_cast<float>(i) + 0.5F), pitch / 2);
        const auto diamond = [&](float r) {
            return Path{centre + Vec2{0, -r}, centre + Vec2{r, 0}, centre + Vec2{0, r},
                        centre + Vec2{-r, 0}};
        };
        fill(canvas, diamond(8.5F), palette::ink.faded(0.92F * gauge.colour.alpha));
        fill(canvas, diamond(5.5F), gauge.colour_of(i));
    }
    return area;
}

void arrow(Canvas& canvas, const Path& line, float width, Colour colour, float dash, float phase) {
    const float length = platform::length_of(line);
    const float head = std::min(width * 3.2F, length);
    const Path tip = platform::section(line, length - head, length);
    if (tip.size() < 2 || length < 1) return;
    const Vec2 across = (tip.back() - tip.front()).unit().across() * (head * 0.62F);
    const Path point{tip.back(), tip.front() + across, tip.front() - across};
    const Path shaft = platform::section(line, 0, length - head + 1);

    const Colour edge = palette::ink.faded(0.85F * colour.alpha);
    const auto draw_shaft = [&](float thickness, Colour shade) {
        if (dash > 0) return dashed(canvas, shaft, thickness, dash, phase, shade);
        stroke(canvas, shaft, thickness, shade);
    };
    draw_shaft(width + 2.5F, edge);
    stroke_closed(canvas, point, 2.5F, edge);
    draw_shaft(width, colour);
    fill(canvas, point, colour);
}

}  // namespace sortie::ui
