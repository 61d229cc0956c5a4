#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "ui/theme.hpp"

namespace sortie::ui {

enum class Align : std::uint8_t { left, centre, right };

struct TextStyle {
    Font font = type::body;
    Colour colour = palette::cream;
    Align align = Align::left;
    float max_width = 2'000;  ///< Longer text shrinks, and then ends in an ellipsis.
};

/// One line, centred on `at.y`. Returns its width.
float label(Canvas& canvas, std::string_view text, Vec2 at, const TextStyle& style);

/// A centred line with a dark edge, which can be read on any ground.
void outlined_label(Canvas& canvas, std::string_view text, Vec2 at, Font font, Colour colour);

/// Keeps line breaks, and otherwise breaks between words if it can. The last line takes whatever is
/// left, for `label` to cut short.
std::vector<std::string> wrap(Canvas& canvas, std::string_view text, Font font, float width,
                              std::size_t max_lines);

constexpr float line_height(Font font) { return font.size * 1.35F; }

/// What a paragraph needs.
float height_of(Canvas& canvas, std::string_view text, Font font, float width,
                std::size_t max_lines = 20);

/// From the top of the area, and shrunk if it would not fit. Returns the height that it took.
float paragraph(Canvas& canvas, std::string_view text, const Rect& area, TextStyle style);

}  // namespace sortie::ui
