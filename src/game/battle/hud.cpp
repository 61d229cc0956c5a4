#include "game/battle/hud.hpp"

#include "core/text.hpp"
#include "ui/tween.hpp"

namespace sortie::game {

using namespace ui;
using platform::rounded;

void draw_top_bar(Canvas& canvas, const BattleLayout& layout, const Heading& heading) {
    const Rect bar = layout.top_bar();
    fill(canvas, rounded(bar.inset(-1), 0), palette::ink.faded(0.94F));
    stroke(canvas, {bar.at(0, bar.height), bar.at(bar.width, bar.height)}, 1,
           palette::rule.faded(0.6F));
    const float room = bar.width / 2 - 110;
    label(canvas, heading.title, bar.at(16, 18), {type::strong, palette::cream, Align::left, room});
    label(canvas, heading.goal, bar.at(16, 39), {type::caption, palette::muted, Align::left, room});
    label(canvas, heading.turn, bar.centre(), {type::heading, palette::cream, Align::centre});
}

void draw_hint(Canvas& canvas, const BattleLayout& layout, const Hint& hint) {
    const Rect room = layout.hint();
    const auto lines = wrap(canvas, hint.text, type::body, room.width - 32, 2);
    if (lines.empty()) return;
    const float text_height = line_height(type::body) * static_cast<float>(lines.size());
    const float width = lines.size() > 1
                            ? room.width
                            : std::min(room.width, canvas.text_width(lines[0], type::body) + 36);
    const Path outline = rounded(
        Rect::around(room.centre(), width, lines.size() > 1 ? room.height : 34), corner_radius);
    fill(canvas, outline, palette::ink.faded(0.9F));
    stroke_closed(canvas, outline, 1, hint.colour.faded(0.25F));
    paragraph(canvas, hint.text, Rect::around(room.centre(), room.width - 32, text_height + 1),
              {type::body, hint.colour, Align::centre});
}

void draw_banner(Canvas& canvas, const BattleLayout& layout, const Hint& banner, float progress) {
    const float shown = ease_out(stretch(progress, 0, 0.2F)) - ease_in(stretch(progress, 0.75F, 1));
    const Rect strip =
        Rect::around({layout.size.x / 2, BattleLayout::bar_height + 22 + 16 * shown}, 220, 42);
    const Path outline = rounded(strip, corner_radius);
    fill(canvas, outline, palette::ink.faded(0.92F * shown));
    stroke_closed(canvas, outline, 2, banner.colour.faded(shown));
    label(canvas, banner.text, strip.centre(),
          {type::heading, banner.colour.faded(shown), Align::centre});
}

void draw_crest(Canvas& canvas, const Rect& box, std::string_view picture, Colour colour,
                float glow) {
    const Vec2 crest = box.at(box.width / 2, 0);
    soft_fill(canvas, platform::circle(crest, 36), 34 * glow, colour.faded(0.35F));
    fill(canvas, platform::circle(crest, 38), palette::ink);
    stroke_closed(canvas, platform::circle(crest, 38), 2.5F, colour);
    icon(canvas, picture, crest, 42, colour);
}

void draw_verdict(Canvas& canvas, const BattleLayout& layout, const Verdict& verdict, float age) {
    const float shown = ease_out(stretch(age, 0, 0.35F));
    fill(canvas, rounded(Rect{0, 0, layout.size.x, layout.size.y}.inset(-2), 0),
         palette::ink.faded(0.6F * shown));
    const Rect box = layout.result();
    panel(canvas, box, verdict.colour);
    draw_crest(canvas, box, verdict.icon, verdict.colour, shown);
    label(canvas, verdict.title, box.at(box.width / 2, 82),
          {type::display, verdict.colour, Align::centre});
    paragraph(canvas, verdict.reason, {box.x + 32, box.y + 122, box.width - 64, 80},
              {type::body, palette::cream, Align::centre});
}

void draw_caption(Canvas& canvas, const Rect& area, std::string_view title,
                  std::string_view aside) {
    label(canvas, title, area.at(4, 10), {type::tag, palette::cream.faded(0.85F)});
    label(canvas, aside, area.at(area.width - 4, 10),
          {type::caption, palette::muted, Align::right});
}

std::string shown_of(std::size_t shown, std::size_t total, const std::string& otherwise) {
    return shown < total ? std::to_string(shown) + " of " + std::to_string(total) : otherwise;
}

void draw_card(Canvas& canvas, const Rect& area, const PieceCard& card) {
    const Colour resting =
        card.is_pointed_at ? palette::cream.faded(0.7F) : palette::rule.faded(0.6F);
    panel(canvas, area, card.is_selected ? card.hp.colour : resting);
    const Rect portrait{area.x + 5, area.y + 5, card_height - 10, card_height - 10};
    fill(canvas, rounded(portrait, 5), palette::ink.toward(card.hp.colour, 0.1F),
         palette::ink.toward(card.hp.colour, 0.3F));
    canvas.image(card.art, portrait.inset(1),
                 {palette::white.toward(palette::rule, card.is_spent ? 0.6F : 0)});
    const Rect bar = hp_bar(canvas, card.hp, area.at(area.width - 10, 20), 1);
    label(canvas, card.name, area.at(card_text_left, 20),
          {type::strong, card.is_spent ? palette::muted : palette::cream, Align::left,
           bar.x - area.x - card_text_left - 6});
}

std::string loss_text(int amount) { return "−" + std::to_string(amount); }

std::string as_sentence(std::string text) { return capitalised(std::move(text)) + "."; }

}  // namespace sortie::game
