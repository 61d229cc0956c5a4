#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "ui/text.hpp"

namespace sortie::ui {

void panel(Canvas& canvas, const Rect& area, Colour border = palette::rule.faded(0.6F));

/// `name` is a picture in `icons/`.
void icon(Canvas& canvas, std::string_view name, Vec2 centre, float size, Colour colour);

/// Dims the whole window, under a dialog.
void scrim(Canvas& canvas, Vec2 size, float opacity);

/// What to press: a key, or a pad's button. Without `text`, nothing is shown.
struct Prompt {
    std::string text = {};
    bool is_pad = false;
};
/// Returns its width.
float key_cap(Canvas& canvas, const Prompt& prompt, Vec2 right_middle, Colour colour);
float key_cap_width(Canvas& canvas, const Prompt& prompt);

/// One that is about square shows its icon alone.
struct Button {
    Rect area;
    std::string text = {};
    std::string_view icon = {};
    Prompt key = {};
    bool enabled = true;
    bool primary = false;

    bool is_under(Vec2 pointer) const { return enabled && area.contains(pointer); }
};
void draw(Canvas& canvas, const Button& button, Vec2 pointer);

/// Round what a key or a pad would press.
void focus_ring(Canvas& canvas, const Rect& area, float glow);

/// A dark pill with a few words, an icon, or both.
struct Chip {
    std::string_view text;
    Colour colour = palette::cream;
    std::string_view icon = {};
};
Rect chip_area(Canvas& canvas, const Chip& chip, Vec2 centre);
void draw(Canvas& canvas, const Chip& chip, const Rect& area);
void draw(Canvas& canvas, const Chip& chip, Vec2 centre);

/// A number in a disc, as announced attacks have.
void badge(Canvas& canvas, int number, Vec2 centre, float radius, Colour colour);
/// One in a square, as the steps of a plan have.
void step_badge(Canvas& canvas, int number, const Rect& area);

/// Which rows of a long list to show: as many as fit, with `focus` among them.
struct RowWindow {
    std::size_t first = 0;
    std::size_t count = 0;

    static RowWindow of(std::size_t rows, std::size_t fit, std::size_t focus);
};

}  // namespace sortie::ui
