#include "ui/widgets.hpp"

#include <string>

namespace sortie::ui {

using platform::circle;
using platform::rounded;

void panel(Canvas& canvas, const Rect& area, Colour border) {
    const Path outline = rounded(area, corner_radius);
    soft_fill(canvas, rounded(area.inset(3).moved({0, 4}), corner_radius), 10,
              palette::abyss.faded(0.35F));
    fill(canvas, outline, palette::panel.toward(palette::raised, 0.35F), palette::panel);
    stroke_closed(canvas, rounded(area.inset(0.5F), corner_radius), border.alpha < 1 ? 1 : 2,
                  border);
}

void icon(Canvas& canvas, std::string_view name, Vec2 centre, float size, Colour colour) {
    canvas.image("icons/" + std::string(name), Rect::around(centre, size, size), {colour});
}

void key_cap(Canvas& canvas, std::string_view key, Vec2 right_middle, Colour colour) {
    const float width = std::max(20.0F, canvas.text_width(key, type::caption) + 10);
    const Rect cap{right_middle.x - width, right_middle.y - 10, width, 20};
    stroke_closed(canvas, rounded(cap, 4), 1, colour.faded(0.45F));
    label(canvas, key, cap.centre(), {type::caption, colour.faded(0.8F), Align::centre});
}

void draw(Canvas& canvas, const Button& button, Vec2 pointer) {
    const bool bright = button.primary && button.enabled;
    Colour face = bright ? palette::amber : palette::raised;
    if (button.is_under(pointer)) face = face.toward(palette::white, bright ? 0.25F : 0.12F);
    if (!button.enabled) face = palette::panel;
    const Colour ink = bright ? palette::ink : palette::cream.faded(button.enabled ? 1 : 0.35F);

    const Rect& area = button.area;
    const Path outline = rounded(area, corner_radius);
    fill(canvas, rounded(area.moved({0, 3}), corner_radius), face.toward(palette::abyss, 0.55F));
    fill(canvas, outline, face.toward(palette::white, button.enabled ? 0.08F : 0), face);
    stroke_closed(canvas, rounded(area.inset(0.5F), corner_radius), 1,
                  palette::white.faded(bright ? 0.3F : 0.1F));

    const Font font = area.height > 40 ? type::strong : type::body;
    const float icon_size = font.size + 4;
    const float room = area.width - icon_size - 28;
    const float content = icon_size + 8 + std::min(room, canvas.text_width(button.text, font));
    const float left = button.key.empty() ? (area.width - content) / 2 : 16;
    icon(canvas, button.icon, area.at(left + icon_size / 2, area.height / 2), icon_size, ink);
    label(canvas, button.text, area.at(left + icon_size + 8, area.height / 2),
          {font, ink, Align::left, room});
    if (!button.key.empty())
        key_cap(canvas, button.key, area.at(area.width - 14, area.height / 2), ink);
}

Rect chip_area(Canvas& canvas, const Chip& chip, Vec2 centre) {
    const float text =
        chip.text.empty() ? 0 : std::min(canvas.text_width(chip.text, type::tag), 400.0F);
    const float picture = chip.icon.empty() ? 0 : 16;
    return Rect::around(
        centre,
        text + picture + (text > 0 ? 16.0F : 8.0F) + (text > 0 && picture > 0 ? 3.0F : 0.0F), 24);
}

void draw(Canvas& canvas, const Chip& chip, const Rect& area) {
    const Path outline = rounded(area, area.height / 2);
    fill(canvas, outline, palette::ink.faded(0.92F * chip.colour.alpha));
    stroke_closed(canvas, outline, 1.2F, chip.colour.faded(0.75F));
    if (!chip.icon.empty())
        icon(canvas, chip.icon, area.at(chip.text.empty() ? 12 : 14, 12), 16, chip.colour);
    label(canvas, chip.text, area.at(area.width - 8, 12),
          {type::tag, chip.colour, Align::right, 400});
}

void draw(Canvas& canvas, const Chip& chip, Vec2 centre) {
    draw(canvas, chip, chip_area(canvas, chip, centre));
}

void badge(Canvas& canvas, int number, Vec2 centre, float radius, Colour colour) {
    fill(canvas, circle(centre, radius + 2), palette::ink.faded(colour.alpha));
    fill(canvas, circle(centre, radius), colour.toward(palette::ink.faded(colour.alpha), 0.15F));
    label(canvas, std::to_string(number), centre,
          {type::tag, palette::white.faded(colour.alpha), Align::centre});
}

RowWindow RowWindow::of(std::size_t rows, std::size_t fit, std::size_t focus) {
    const std::size_t count = std::min(rows, fit);
    return {std::min(focus - std::min(focus, count / 2), rows - count), count};
}

}  // namespace sortie::ui
