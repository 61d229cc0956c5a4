#include "view/battle/inspector.hpp"

#include "base/text.hpp"
#include "base/translation.hpp"

namespace sortie {
namespace {

using namespace ui;

constexpr float title_left = 68;

/// A long name takes several lines.
float title_height(Canvas& canvas, float width, const InspectorCard& card) {
    return height_of(canvas, card.title, type::strong, width - title_left - 10, 5);
}

/// The names of the paragraphs from the `first` on.
std::string names_from(const InspectorCard& card, std::size_t first) {
    std::vector<std::string> names;
    for (std::size_t i = first; i < card.paragraphs.size(); ++i) {
        if (!card.paragraphs[i].name.empty()) names.push_back(card.paragraphs[i].name);
    }
    // TRANSLATORS: Lists the statuses and abilities that there is no room to describe.
    return names.empty() ? "" : tr("Also {names}.", {{"names", list_text(names)}});
}

}  // namespace

InspectorCard::Paragraph named_paragraph(const std::string& name, const std::string& text,
                                         Colour colour) {
    const std::string title = capitalised(name);
    return {tr("{name}: {text}", {{"name", title}, {"text", text}}), colour, title};
}

float inspector_height(Canvas& canvas, float width, const InspectorCard& card) {
    float height = 50 + title_height(canvas, width, card);
    for (const auto& each : card.paragraphs) {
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
    const float width = area.width - 26;
    const auto height = [&](const std::string& text) {
        return text.empty() ? 0 : 5 + height_of(canvas, text, type::caption, width);
    };
    const auto fits = [&](float needed) { return top + needed <= area.bottom(); };
    const auto draw = [&](const InspectorCard::Paragraph& part) {
        if (part.text.empty() || !fits(height(part.text))) return;
        top += 5 + paragraph(canvas, part.text, {area.x + 13, top, width, area.bottom() - 6 - top},
                             {type::caption, part.colour});
    };
    float rest = 0;
    for (const auto& each : card.paragraphs) rest += height(each.text);
    for (std::size_t i = 0; i < card.paragraphs.size(); ++i) {
        const float own = height(card.paragraphs[i].text);
        // Those that find no room are at least named.
        if (!fits(rest) && !fits(own + height(names_from(card, i + 1))) && i > 0)
            return draw({names_from(card, i), palette::amber});
        draw(card.paragraphs[i]);
        rest -= own;
    }
}

Rect draw_details_strip(Canvas& canvas, const Rect& area,
                        const std::optional<InspectorCard>& subject) {
    panel(canvas, area);
    const float width = subject ? 62 : 50;
    const Rect end{area.right() - width, area.y, width, area.height};
    fill(canvas, platform::rounded(end.inset(3), 6), palette::raised);
    if (subject) canvas.image(subject->art, Rect::around(end.at(23, 22), 34, 34));
    if (!subject) icon(canvas, "eye", end.at(19, 22), 20, palette::cream);
    icon(canvas, "right", end.at(width - 13, 22), 14, palette::cream);
    return {area.x + 6, area.y, end.x - area.x - 8, area.height};
}

void draw_subject_strip(Canvas& canvas, const Rect& area, const InspectorCard& subject) {
    const Rect room = draw_details_strip(canvas, area, subject).inset(4);
    const auto fits = [&](const std::string& text) {
        return canvas.text_width(text, {type::caption.least}) <= room.width;
    };
    const bool has_facts = fits(subject.facts);
    label(canvas, subject.title, room.at(0, has_facts ? 9 : 18),
          {type::strong, palette::cream, Align::left, room.width});
    if (has_facts)
        label(canvas, subject.facts, room.at(0, 28),
              {type::caption, palette::muted, Align::left, room.width});
}

}  // namespace sortie
