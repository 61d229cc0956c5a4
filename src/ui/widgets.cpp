#include "ui/widgets.hpp"

namespace sortie::ui {

using platform::circle;
using platform::rounded;

void panel(Canvas& canvas, const Rect& area, Colour border) {
    canvas.mark(platform::Mark::Kind::box, area);
    const Path outline = rounded(area, corner_radius);
    soft_fill(canvas, rounded(area.inset(3).moved({0, 4}), corner_radius), 10,
              palette::abyss.faded(0.35F));
    fill(canvas, outline, palette::panel.toward(palette::raised, 0.35F), palette::panel);
    stroke_closed(canvas, rounded(area.inset(0.5F), corner_radius), border.alpha < 1 ? 1 : 2,
                  border);
}

void icon(Canvas& canvas, std::string_view name, Vec2 centre, float size, Colour colour) {
    std::string picture = "icons/" + std::string(name);
    // A save has its pack's paths, but not its files.
    if (name.find('.') != std::string_view::npos && !platform::has_image(picture))
        picture = "icons/star";
    canvas.image(picture, Rect::around(centre, size, size), {colour});
}

void scrim(Canvas& canvas, Vec2 size, float opacity) {
    canvas.mark(platform::Mark::Kind::layer);
    fill(canvas, rounded(Rect{0, 0, size.x, size.y}.inset(-2), 0), palette::ink.faded(opacity));
}

float key_cap_width(Canvas& canvas, const Prompt& prompt) {
    if (prompt.text.empty()) return 0;
    return std::clamp(canvas.text_width(prompt.text, type::caption) + 11, grown(21), grown(72));
}

float key_cap(Canvas& canvas, const Prompt& prompt, Vec2 right_middle, Colour colour) {
    const float width = key_cap_width(canvas, prompt);
    if (width == 0) return 0;
    const Rect cap = Rect::around(right_middle - Vec2{width / 2, 0}, width, grown(21));
    const Path outline = rounded(cap, prompt.is_pad ? cap.height / 2 : 4);
    if (prompt.is_pad) fill(canvas, outline, colour.faded(0.18F));
    stroke_closed(canvas, outline, prompt.is_pad ? 1.5F : 1, colour.faded(0.5F));
    label(canvas, prompt.text, cap.centre(),
          {type::caption, colour.faded(0.85F), Align::centre, width - 4});
    return width;
}

void focus_ring(Canvas& canvas, const Rect& area, float glow) {
    const Path outline = rounded(area.inset(-3), corner_radius + 2);
    stroke_closed(canvas, outline, 6, palette::ink.faded(0.6F));
    stroke_closed(canvas, outline, 2.5F, palette::white.faded(0.75F + 0.25F * glow));
}

namespace {

/// Returns the colour for what is written on it.
Colour draw_face(Canvas& canvas, const Button& button, Vec2 pointer) {
    const bool bright = button.primary && button.enabled;
    Colour face = bright ? palette::amber : palette::raised;
    if (button.is_under(pointer)) face = face.toward(palette::white, bright ? 0.25F : 0.12F);
    if (!button.enabled) face = palette::panel;

    const Rect& area = button.area;
    canvas.mark(platform::Mark::Kind::box, area);
    const Path outline = rounded(area, corner_radius);
    fill(canvas, rounded(area.moved({0, 3}), corner_radius), face.toward(palette::abyss, 0.55F));
    fill(canvas, outline, face.toward(palette::white, button.enabled ? 0.08F : 0), face);
    stroke_closed(canvas, rounded(area.inset(0.5F), corner_radius), 1,
                  palette::white.faded(bright ? 0.3F : 0.1F));
    return bright ? palette::ink : palette::cream.faded(button.enabled ? 1 : 0.35F);
}

}  // namespace

void draw(Canvas& canvas, const Button& button, Vec2 pointer) {
    const Rect& area = button.area;
    const Colour ink = draw_face(canvas, button, pointer);
    if (area.width < 1.5F * area.height && !button.icon.empty())
        return icon(canvas, button.icon, area.centre(), 22, ink);
    const Font font = area.height > 40 ? type::strong : type::body;
    const float margin = area.height > 40 ? 14 : 9;
    const float cap =
        key_cap(canvas, button.key, area.at(area.width - margin, area.height / 2), ink);
    // Words that are short of room take the icon's, then the margins, and then a second line.
    const float least = canvas.text_width(button.text, {font.least, font.weight});
    if (cap == 0 && !button.text.empty() &&
        least > area.width - 2 * margin - (button.icon.empty() ? 0.0F : 27.0F)) {
        const Font small{font.least, font.weight, type::tag.least};
        const float width = area.width - 12;
        const auto lines = static_cast<std::size_t>(area.height > 40 ? 2 : 1);
        const float height = height_of(canvas, button.text, small, width, lines);
        paragraph(canvas, button.text, Rect::around(area.centre(), width, height),
                  {small, ink, Align::centre});
        return;
    }
    const float icon_size = button.icon.empty() ? 0 : std::min(font.size + 4, 20.0F);
    const float indent = icon_size > 0 && !button.text.empty() ? icon_size + 7 : icon_size;
    const float room = area.width - 2 * margin - indent - (cap > 0 ? cap + 4 : 0);
    const float content = indent + std::min(room, canvas.text_width(button.text, font));
    const float left = cap > 0 ? margin : (area.width - content) / 2;
    if (icon_size > 0)
        icon(canvas, button.icon, area.at(left + icon_size / 2, area.height / 2), icon_size, ink);
    label(canvas, button.text, area.at(left + indent, area.height / 2),
          {font, ink, Align::left, std::max(room, 0.0F)});
}

Rect chip_area(Canvas& canvas, const Chip& chip, Vec2 centre) {
    const float text =
        chip.text.empty() ? 0 : std::min(canvas.text_width(chip.text, type::tag), 560.0F);
    const float picture = chip.icon.empty() ? 0 : 16;
    const float padding = text > 0 ? 16 : 8;
    const float gap = text > 0 && picture > 0 ? 3 : 0;
    return Rect::around(centre, text + picture + padding + gap, 11 + type::tag.size);
}

void draw(Canvas& canvas, const Chip& chip, const Rect& area) {
    const Path outline = rounded(area, area.height / 2);
    fill(canvas, outline, palette::ink.faded(0.92F * chip.colour.alpha));
    stroke_closed(canvas, outline, 1.2F, chip.colour.faded(0.75F));
    if (!chip.icon.empty())
        icon(canvas, chip.icon, area.at(chip.text.empty() ? 12 : 14, area.height / 2), 16,
             chip.colour);
    label(canvas, chip.text, area.at(area.width - 8, area.height / 2),
          {type::tag, chip.colour, Align::right, 560});
}

void draw(Canvas& canvas, const Chip& chip, Vec2 centre) {
    draw(canvas, chip, chip_area(canvas, chip, centre));
}

void badge(Canvas& canvas, int number, Vec2 centre, float radius, Colour colour) {
    fill(canvas, circle(centre, radius + 2), palette::ink.faded(colour.alpha));
    fill(canvas, circle(centre, radius), colour.toward(palette::ink.faded(colour.alpha), 0.15F));
    label(canvas, std::to_string(number), centre,
          {type::figure, palette::white.faded(colour.alpha), Align::centre});
}

void step_badge(Canvas& canvas, int number, const Rect& area) {
    fill(canvas, rounded(area, 4), palette::ink);
    fill(canvas, rounded(area.inset(2), 2.5F), palette::good);
    label(canvas, std::to_string(number), area.centre(),
          {type::figure, palette::ink, Align::centre});
}

RowWindow RowWindow::of(std::size_t rows, std::size_t fit, std::size_t focus) {
    const std::size_t count = std::min(rows, fit);
    return {std::min(focus - std::min(focus, count / 2), rows - count), count};
}

}  // namespace sortie::ui
