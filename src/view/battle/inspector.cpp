#include "view/battle/inspector.hpp"

namespace sortie {
namespace {

using namespace ui;

constexpr float title_left = 68;

/// A long name takes several lines.
float title_height(Canvas& canvas, float width, const InspectorCard& card) {
    return height_of(canvas, card.title, type::strong, width - title_left - 10, 5);
}

}  // namespace

float inspector_height(Canvas& canvas, float width, const InspectorCard& card) {
    float height = 50 + title_height(canvas, width, card);
    for (const Hint& each : card.paragraphs) {
        if (!each.text.empty())
            height += 5 + height_of(canvas, each.text, type::caption, width - 26);
    }
    return height;
}

void draw_inspector_card(Canvas& canvas, const Rect& area, const InspectorCard& card) {
    canvas.image(card.art, {area.x + 8, area.y + 6, 52, 52});
    const float title = title_height(canvas, area.width, card);
    const float room = area.width - title_left - 10;
    paragraph(canvas, card.title, {area.x + title_left, area.y + 11, room, title},
              {type::strong, palette::cream});
    label(canvas, card.facts, area.at(title_left, 21 + title),
          {type::caption, palette::muted, Align::left, room});
    float top = area.y + 42 + title;
    for (const Hint& each : card.paragraphs) {
        const Rect rest{area.x + 13, top, area.width - 26, area.bottom() - 6 - top};
        const float needed = height_of(canvas, each.text, type::caption, rest.width);
        if (needed == 0 || needed > rest.height + 1) continue;
        top += 5 + paragraph(canvas, each.text, rest, {type::caption, each.colour});
    }
}

}  // namespace sortie
