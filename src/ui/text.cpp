#include "ui/text.hpp"

#include "base/characters.hpp"
#include "base/text.hpp"

namespace sortie::ui {
namespace {

using platform::Mark;

/// How many bytes of whole characters fit the width, with `ending` after them.
std::size_t fitting_size(Canvas& canvas, std::string_view text, std::string_view ending, Font font,
                         float width) {
    std::vector<std::size_t> ends;
    for (std::size_t at = 0; at < text.size(); at += first_character(text.substr(at)).size())
        ends.push_back(at);
    const auto too_long = std::partition_point(ends.begin(), ends.end(), [&](std::size_t end) {
        return canvas.text_width(std::string(text.substr(0, end)).append(ending), font) <= width;
    });
    return too_long == ends.begin() ? 0 : *(too_long - 1);
}

/// False if it is as small as it may be.
bool shrink(Font& font) {
    if (font.size <= font.least) return false;
    font.size = std::max(font.least, font.size - 1);
    return true;
}

/// Chinese and Japanese have no spaces, and may break almost anywhere.
bool may_break_between(std::string_view before, std::string_view after) {
    constexpr std::string_view opening = "([（［《「『【“‘";
    constexpr std::string_view closing = ")],.:;!?%，。、：；！？）］》」』】”’…·ー";
    return (columns_of(code_of(before)) == 2 || columns_of(code_of(after)) == 2) &&
           opening.find(before) == std::string_view::npos &&
           closing.find(after) == std::string_view::npos;
}

/// The parts of a text between which a line may break.
std::vector<std::string_view> unbreakable_parts(std::string_view text) {
    std::vector<std::string_view> parts;
    for (std::string_view word : split_words(text)) {
        std::size_t size = first_character(word).size();
        while (size < word.size()) {
            const std::string_view next = first_character(word.substr(size));
            if (may_break_between(last_character(word.substr(0, size)), next)) {
                parts.push_back(word.substr(0, size));
                word.remove_prefix(std::exchange(size, 0));
            }
            size += next.size();
        }
        parts.push_back(word);
    }
    return parts;
}

float share_before_anchor(Align align) { return static_cast<float>(align) / 2; }

}  // namespace

float label(Canvas& canvas, std::string_view text, Vec2 at, const TextStyle& style) {
    std::string line(text);
    std::replace_if(
        line.begin(), line.end(), [](char byte) { return static_cast<unsigned char>(byte) < 0x20; },
        ' ');
    Font font = style.font;
    while (canvas.text_width(line, font) > style.max_width) {
        if (shrink(font)) continue;
        canvas.mark(Mark::Kind::cut_text, {}, text);
        line = line.substr(0, fitting_size(canvas, line, "…", font, style.max_width)) + "…";
        break;
    }
    const float width = canvas.text_width(line, font);
    canvas.text(line, {at.x - width * share_before_anchor(style.align), at.y}, font, style.colour);
    return width;
}

void outlined_label(Canvas& canvas, std::string_view text, Vec2 at, Font font, Colour colour) {
    const Vec2 start = at - Vec2{canvas.text_width(text, font) / 2, 0};
    const Colour edge = palette::ink.faded(colour.alpha * colour.alpha);
    for (int i = 0; i < 8; ++i) {
        const Vec2 way = platform::heading(static_cast<float>(i) * platform::pi / 4);
        canvas.text(text, start + way * (font.size / 10), font, edge);
    }
    canvas.text(text, start, font, colour);
}

std::vector<std::string> wrap(Canvas& canvas, std::string_view text, Font font, float width,
                              std::size_t max_lines) {
    std::vector<std::string> lines;
    const char* read = text.data();
    for (std::string_view word : unbreakable_parts(text)) {
        const std::string_view gap = read == word.data() ? "" : " ";
        const auto breaks = lines.empty() ? 0 : std::count(read, word.data(), '\n');
        read = word.data() + word.size();
        if (breaks > 1 && lines.size() + 1 < max_lines) lines.emplace_back();
        const std::string longer =
            lines.empty() ? "" : std::string(lines.back()).append(gap).append(word);
        if (!lines.empty() && (lines.size() >= max_lines ||
                               (breaks == 0 && canvas.text_width(longer, font) <= width))) {
            lines.back() = longer;
            continue;
        }
        while (lines.size() + 1 < max_lines && canvas.text_width(word, font) > width) {
            const std::size_t size =
                std::max(fitting_size(canvas, word, "", font, width), first_character(word).size());
            lines.emplace_back(word.substr(0, size));
            word.remove_prefix(size);
        }
        if (max_lines > 0) lines.emplace_back(word);
    }
    return lines;
}

float height_of(Canvas& canvas, std::string_view text, Font font, float width,
                std::size_t max_lines) {
    return line_height(font) *
           static_cast<float>(wrap(canvas, text, font, width, max_lines).size());
}

float paragraph(Canvas& canvas, std::string_view text, const Rect& area, TextStyle style) {
    const auto room = [&] {
        return static_cast<std::size_t>(std::max(area.height + 0.5F, 0.0F) /
                                        line_height(style.font));
    };
    while (wrap(canvas, text, style.font, area.width, room() + 1).size() > room()) {
        if (shrink(style.font)) continue;
        canvas.mark(Mark::Kind::cut_text, {}, text);
        break;
    }
    const float step = line_height(style.font);
    style.max_width = area.width;
    float height = 0;
    for (const std::string& line : wrap(canvas, text, style.font, area.width, room())) {
        label(canvas, line,
              area.at(area.width * share_before_anchor(style.align), height + step / 2), style);
        height += step;
    }
    return height;
}

}  // namespace sortie::ui
