#include "ui/text.hpp"

#include "core/text.hpp"

namespace sortie::ui {
namespace {

std::string shortened(Canvas& canvas, std::string_view text, Font font, float width) {
    std::string line(text);
    std::replace_if(
        line.begin(), line.end(), [](char byte) { return static_cast<unsigned char>(byte) < 0x20; },
        ' ');
    if (canvas.text_width(line, font) <= width) return line;

    std::vector<std::size_t> ends;
    for (std::size_t at = 0; at < line.size();
         at += first_character(std::string_view(line).substr(at)).size()) {
        ends.push_back(at);
    }
    const auto cut_at = [&](std::size_t end) { return line.substr(0, end) + "…"; };
    const auto too_long = std::partition_point(ends.begin(), ends.end(), [&](std::size_t end) {
        return canvas.text_width(cut_at(end), font) <= width;
    });
    return too_long == ends.begin() ? "" : cut_at(*(too_long - 1));
}

float share_before_anchor(Align align) { return static_cast<float>(align) / 2; }

}  // namespace

float label(Canvas& canvas, std::string_view text, Vec2 at, const TextStyle& style) {
    const std::string line = shortened(canvas, text, style.font, style.max_width);
    const float width = canvas.text_width(line, style.font);
    canvas.text(line, {at.x - width * share_before_anchor(style.align), at.y}, style.font,
                style.colour);
    return width;
}

void outlined_label(Canvas& canvas, std::string_view text, Vec2 at, Font font, Colour colour) {
    const Vec2 start = at - Vec2{canvas.text_width(text, font) / 2, 0};
    const Colour edge = palette::ink.faded(colour.alpha * colour.alpha);
    for (int i = 0; i < 8; ++i) {
        canvas.text(
            text,
            start + platform::heading(static_cast<float>(i) * platform::pi / 4) * (font.size / 10),
            font, edge);
    }
    canvas.text(text, start, font, colour);
}

std::vector<std::string> wrap(Canvas& canvas, std::string_view text, Font font, float width,
                              std::size_t max_lines) {
    std::vector<std::string> lines;
    for (const std::string_view word : split_words(text)) {
        const std::string longer = lines.empty() ? "" : lines.back() + " " + std::string(word);
        if (!lines.empty() &&
            (lines.size() >= max_lines || canvas.text_width(longer, font) <= width)) {
            lines.back() = longer;
        } else if (max_lines > 0) {
            lines.emplace_back(word);
        }
    }
    return lines;
}

float paragraph(Canvas& canvas, std::string_view text, const Rect& area, TextStyle style) {
    const float step = line_height(style.font);
    const auto room = static_cast<std::size_t>(std::max(area.height, 0.0F) / step);
    style.max_width = area.width;
    float height = 0;
    for (const std::string& line : wrap(canvas, text, style.font, area.width, room)) {
        label(canvas, line,
              area.at(area.width * share_before_anchor(style.align), height + step / 2), style);
        height += step;
    }
    return height;
}

}  // namespace sortie::ui
