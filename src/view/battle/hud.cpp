#include "view/battle/hud.hpp"

#include "base/text.hpp"
#include "base/translation.hpp"
#include "ui/tween.hpp"

namespace sortie {

using namespace ui;
using platform::rounded;

namespace {

void draw_turn_and_title(Canvas& canvas, Vec2 middle_left, float width, const Heading& heading) {
    label(canvas, heading.turn, middle_left - Vec2{0, 9},
          {type::strong, palette::cream, Align::left, width});
    label(canvas, heading.title, middle_left + Vec2{0, 11},
          {type::caption, palette::muted, Align::left, width});
}

/// In the middle of the area, in the larger font if that fits.
void draw_fitted(Canvas& canvas, const std::string& text, const Rect& room, TextStyle style) {
    if (height_of(canvas, text, style.font, room.width) > room.height) style.font = type::caption;
    const float height = std::min(room.height, height_of(canvas, text, style.font, room.width));
    paragraph(canvas, text, Rect::around(room.centre(), room.width, height), style);
}

/// A long one grows down over the strips, and never over the board.
void draw_compact_hint(Canvas& canvas, Rect box, const Hint& hint) {
    if (hint.text.empty()) return;
    const float least = height_of(canvas, hint.text, {type::caption.least}, box.width - 16) + 5;
    if (least > box.height) canvas.mark(platform::Mark::Kind::layer);
    box.height = std::max(box.height, least);
    const Path outline = rounded(box, corner_radius);
    fill(canvas, outline, palette::ink.faded(0.96F));
    stroke_closed(canvas, outline, 1, hint.colour.faded(0.25F));
    draw_fitted(canvas, hint.text, Rect::around(box.centre(), box.width - 16, box.height - 4),
                {type::body, hint.colour, Align::centre});
}

void draw_card_and_portrait(Canvas& canvas, const Rect& area, const Rect& portrait,
                            const PieceCard& card) {
    const Colour resting =
        card.is_pointed_at ? palette::cream.faded(0.7F) : palette::rule.faded(0.6F);
    panel(canvas, area, card.is_selected ? card.hp.colour : resting);
    fill(canvas, rounded(portrait, 5), palette::ink.toward(card.hp.colour, 0.1F),
         palette::ink.toward(card.hp.colour, 0.3F));
    canvas.image(card.art, portrait.inset(1),
                 {palette::white.toward(palette::rule, card.is_spent ? 0.6F : 0)});
}

}  // namespace

void draw_top_bar(Canvas& canvas, Vec2 size, const Heading& heading, std::size_t buttons) {
    const Frame frame{size};
    const Rect bar{0, 0, size.x, frame.bar_height()};
    fill(canvas, rounded(bar.inset(-1), 0), palette::ink.faded(0.94F));
    stroke(canvas, {bar.at(0, bar.height), bar.at(bar.width, bar.height)}, 1,
           palette::rule.faded(0.6F));
    if (frame.is_compact())
        return draw_turn_and_title(canvas, bar.at(12, 26), frame.corner(buttons - 1).x - 18,
                                   heading);
    const float room = bar.width / 2 - 100;
    label(canvas, heading.title, bar.at(16, 18), {type::strong, palette::cream, Align::left, room});
    label(canvas, heading.goal, bar.at(16, 39), {type::caption, palette::muted, Align::left, room});
    label(canvas, heading.turn, bar.centre(), {type::heading, palette::cream, Align::centre, 164});
}

void draw_heading(Canvas& canvas, const BattleLayout& layout, const Heading& heading) {
    if (!layout.is_sideways()) return draw_top_bar(canvas, layout.size, heading, 3);
    if (layout.has_lesson) return;
    const Rect box = layout.heading();
    panel(canvas, box);
    draw_turn_and_title(canvas, box.at(10, box.height / 2), box.width - 20, heading);
}

void draw_hint(Canvas& canvas, const BattleLayout& layout, const Hint& hint) {
    const Rect room = layout.hint();
    if (layout.is_compact()) return draw_compact_hint(canvas, room, hint);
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
    // A compact board has no empty corner for it.
    const Vec2 rest = layout.is_compact() ? layout.hint().centre()
                                          : Vec2{layout.size.x / 2, layout.stage().y + 26};
    const Rect strip = Rect::around(rest - Vec2{0, look().reduced_motion ? 0 : 16 * (1 - shown)},
                                    layout.is_compact() ? layout.hint().width : 220,
                                    layout.is_compact() ? layout.hint().height : 42);
    const Path outline = rounded(strip, corner_radius);
    canvas.mark(platform::Mark::Kind::layer);
    fill(canvas, outline, palette::ink.faded(0.92F * shown));
    stroke_closed(canvas, outline, 2, banner.colour.faded(shown));
    label(canvas, banner.text, strip.centre(),
          {type::heading, banner.colour.faded(shown), Align::centre, strip.width - 12});
}

void draw_crest(Canvas& canvas, const Rect& box, std::string_view picture, Colour colour,
                float glow) {
    const Vec2 crest = box.at(box.width / 2, 0);
    soft_fill(canvas, platform::circle(crest, 36), 34 * glow, colour.faded(0.35F));
    fill(canvas, platform::circle(crest, 38), palette::ink);
    stroke_closed(canvas, platform::circle(crest, 38), 2.5F, colour);
    icon(canvas, picture, crest, 42, colour);
}

void draw_end_warning(Canvas& canvas, const BattleLayout& layout, const std::string& warning,
                      const std::string& advice) {
    const Rect button = layout.end_turn();
    const float width = layout.is_compact() ? layout.hint().width : grown(330);
    const Font font = layout.is_compact() ? type::caption : type::body;
    const float above = height_of(canvas, warning, font, width - 64, 10);
    const float below = height_of(canvas, advice, type::caption, width - 64);
    const float height = above + below + 34;
    const float gap = layout.is_compact() ? 5 : 14;
    const Rect box{button.right() - width, button.y - gap - height, width, height};
    canvas.mark(platform::Mark::Kind::layer);
    panel(canvas, box, palette::warning);
    const Vec2 tip{button.centre().x, box.bottom() + 10};
    fill(canvas, {tip + Vec2{-10, -10}, tip + Vec2{10, -10}, tip}, palette::warning);
    icon(canvas, "warning", box.at(27, 26), 26, palette::warning);
    paragraph(canvas, warning, {box.x + 50, box.y + 14, width - 64, above}, {font, palette::cream});
    paragraph(canvas, advice, {box.x + 50, box.y + 20 + above, width - 64, below},
              {type::caption, palette::muted});
}

void draw_lesson(Canvas& canvas, const BattleLayout& layout, const std::string& text,
                 std::size_t step, std::size_t steps) {
    const Rect area = layout.lesson();
    panel(canvas, area, palette::amber);
    if (layout.is_compact()) {
        draw_fitted(canvas, text, {area.x + 10, area.y + 4, area.width - 20, area.height - 17},
                    {type::body, palette::cream});
    } else {
        icon(canvas, step < steps ? "learn" : "check", area.at(36, area.height / 2 - 6), 36,
             palette::amber);
        const Rect room{area.x + 72, area.y + 8, area.width - 88, area.height - 24};
        const float height = std::min(room.height, height_of(canvas, text, type::lead, room.width));
        paragraph(canvas, text, Rect::around(room.centre(), room.width, height),
                  {type::lead, palette::cream});
    }
    for (std::size_t i = 0; i < steps; ++i) {
        const Rect pips{area.x + 14, area.bottom() - 12, area.width - 28, 4};
        fill(
            canvas, rounded(Frame::column(pips, i, steps, 4), 2),
            i < step ? palette::amber : palette::rule.toward(palette::amber, i == step ? 0.4F : 0));
    }
}

void draw_attention_rings(Canvas& canvas, Vec2 at, Vec2 radii, float clock) {
    const float t = clock / 1.1F - std::floor(clock / 1.1F);
    const Vec2 wide = radii * (1.5F - 0.5F * ease_out(t));
    const Path ring = platform::ellipse(at, radii.x, radii.y);
    stroke_closed(canvas, platform::ellipse(at, wide.x, wide.y), 3, palette::white.faded(t));
    stroke_closed(canvas, ring, 6, palette::ink.faded(0.6F));
    stroke_closed(canvas, ring, 3, palette::amber);
}

void draw_legend(Canvas& canvas, Vec2 foot, const Legend& legend) {
    float caps = 0;
    for (const auto& [prompt, meaning] : legend)
        caps = std::max(caps, key_cap_width(canvas, prompt));
    Vec2 at = foot + Vec2{caps, legend_pitch() * (0.5F - static_cast<float>(legend.size()))};
    for (const auto& [prompt, meaning] : legend) {
        key_cap(canvas, prompt, at, palette::cream);
        label(canvas, meaning, at + Vec2{8, 0}, {type::caption, palette::muted});
        at.y += legend_pitch();
    }
}

void draw_caption(Canvas& canvas, const Rect& area, std::string_view title,
                  std::string_view aside) {
    label(canvas, title, area.at(4, 10), {type::tag, palette::cream.faded(0.85F)});
    label(canvas, aside, area.at(area.width - 4, 10),
          {type::caption, palette::muted, Align::right});
}

std::string shown_of(std::size_t shown, std::size_t total, const std::string& otherwise) {
    // TRANSLATORS: How many of a list are shown, or which of them is.
    return shown < total ? tr("{number} of {total}", {{"number", shown}, {"total", total}})
                         : otherwise;
}

void draw_small_card(Canvas& canvas, const Rect& area, const PieceCard& card) {
    draw_card_and_portrait(canvas, area, area.inset(3), card);
    hp_bar(canvas, card.hp, area.at(area.width / 2, area.height - 10), 0.5F, area.width - 12);
}

void draw_bar_button(Canvas& canvas, Button button, Vec2 pointer) {
    constexpr float icon_and_margins = 47;
    const float cap = key_cap_width(canvas, button.key);
    if (cap > 0 && !button.text.empty() &&
        canvas.text_width(button.text, {type::body.least}) + cap + icon_and_margins >
            button.area.width)
        button.icon = {};
    draw(canvas, button, pointer);
}

void draw_attack_button(Canvas& canvas, const Button& button, const std::string& note) {
    const Rect& area = button.area;
    const float opacity = button.enabled ? 1 : 0.4F;
    panel(canvas, area, button.primary ? palette::amber : palette::rule.faded(0.6F));
    if (button.primary) fill(canvas, rounded(area, corner_radius), palette::amber.faded(0.18F));
    const Rect room{area.x + 34, area.y + 4, area.width - 38, area.height - 8};
    const auto fits = [&](std::string_view text, float width) {
        return canvas.text_width(text, {type::tag.least, type::tag.weight}) <= width;
    };
    const std::vector<std::string_view> words = split_words(button.text);
    const bool is_named =
        std::all_of(words.begin(), words.end(),
                    [&](auto word) { return fits(word, room.width); }) &&
        wrap(canvas, button.text, type::tag, room.width, 3).size() <= (note.empty() ? 2U : 1U) &&
        fits(note, room.width);
    const Colour bright = palette::amber.faded(opacity);
    const TextStyle small{type::caption, palette::muted.faded(opacity),
                          is_named ? Align::left : Align::centre, area.width - 4};
    if (!is_named) {
        const bool has_note = !note.empty() && fits(note, area.width - 4);
        icon(canvas, button.icon, area.centre() - Vec2{0, has_note ? 7.0F : 0.0F}, 22, bright);
        if (has_note) label(canvas, note, area.centre() + Vec2{0, 13}, small);
        return;
    }
    icon(canvas, button.icon, area.at(18, area.height / 2), 22, bright);
    const TextStyle style{type::tag, palette::cream.faded(opacity), Align::left, room.width};
    if (note.empty()) {
        const float height = height_of(canvas, button.text, style.font, room.width);
        paragraph(canvas, button.text, Rect::around(room.centre(), room.width, height), style);
        return;
    }
    label(canvas, button.text, room.at(0, 10), style);
    label(canvas, note, room.at(0, 27), small);
}

void draw_card(Canvas& canvas, const Rect& area, const PieceCard& card) {
    draw_card_and_portrait(canvas, area,
                           {area.x + 5, area.y + 5, card_height - 10, card_height - 10}, card);
    // The bar gives way to a long name, down to the room that its figures need.
    const float spare =
        area.width - card_text_left - 18 - canvas.text_width(card.name, type::strong);
    const Rect bar =
        hp_bar(canvas, card.hp, area.at(area.width - 10, 20), 1, std::clamp(spare, 36.0F, 64.0F));
    label(canvas, card.name, area.at(card_text_left, 20),
          {type::strong, card.is_spent ? palette::muted : palette::cream, Align::left,
           bar.x - area.x - card_text_left - 6});
}

std::string loss_text(int amount) { return "−" + std::to_string(amount); }

std::string with_note(const std::string& text, const std::string& note) {
    return note.empty() ? text : tr("{text} ({note})", {{"text", text}, {"note", note}});
}

std::size_t width_in_letters(std::string_view text) {
    const auto starts_wide = [](char byte) { return static_cast<unsigned char>(byte) >= 0xE3; };
    return count_characters(text) +
           static_cast<std::size_t>(std::count_if(text.begin(), text.end(), starts_wide));
}

std::string as_sentence(std::string text) {
    // TRANSLATORS: Ends a sentence that has no full stop of its own.
    return tr("{sentence}.", {{"sentence", capitalised(std::move(text))}});
}

}  // namespace sortie
