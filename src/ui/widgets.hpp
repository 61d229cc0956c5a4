#pragma once

#include <cstddef>
#include <string_view>

#include "ui/text.hpp"

namespace sortie::ui {

void panel(Canvas& canvas, const Rect& area, Colour border = palette::rule.faded(0.6F));

/// `name` is a picture in `icons/`.
void icon(Canvas& canvas, std::string_view name, Vec2 centre, float size, Colour colour);

struct Button {
    Rect area;
    std::string_view text;
    std::string_view icon;
    std::string_view key;  ///< The shortcut to show, if any.
    bool enabled = true;
    bool primary = false;

    bool is_under(Vec2 pointer) const { return enabled && area.contains(pointer); }
};
void draw(Canvas& canvas, const Button& button, Vec2 pointer);

void key_cap(Canvas& canvas, std::string_view key, Vec2 right_middle, Colour colour);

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

/// Which rows of a long list to show: as many as fit, with `focus` among them.
struct RowWindow {
    std::size_t first = 0;
    std::size_t count = 0;

    static RowWindow of(std::size_t rows, std::size_t fit, std::size_t focus);
};

}  // namespace sortie::ui
