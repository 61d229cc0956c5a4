#include "schema/excerpts.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/characters.hpp"
#include "base/text.hpp"

namespace sortie {
namespace {

// In characters. Of a longer line, only so much around the caret is shown.
constexpr int whole_line = 100;
constexpr int least_after = 30;

/// These would end the line, or turn the rest of it round.
bool breaks_layout(char32_t code) {
    return (code >= 0x2028 && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069);
}

/// A line as a terminal will show it.
struct ShownLine {
    std::string text;
    std::size_t columns = 0;

    void add_plain(std::string_view plain) {
        text += plain;
        columns += plain.size();
    }

    void add(std::string_view source) {
        constexpr std::size_t tab_stop = 4;
        while (!source.empty()) {
            const std::string_view character = first_character(source);
            const char32_t code = code_of(character);
            if (code == '\t') {
                add_plain(std::string(tab_stop - columns % tab_stop, ' '));
            } else if (breaks_layout(code)) {
                add_plain(fmt::format("\\u{:04x}", static_cast<unsigned>(code)));
            } else if (const std::string safe = printable(character); safe != character) {
                add_plain(safe);
            } else {
                text += character;
                columns += static_cast<std::size_t>(columns_of(code));
            }
            source.remove_prefix(character.size());
        }
    }
};

/// Up to `most` characters from the start of the text, within its first line.
std::string_view first_characters(std::string_view text, int most) {
    std::size_t size = 0;
    for (; most > 0 && size < text.size() && text[size] != '\n'; --most)
        size += first_character(text.substr(size)).size();
    return text.substr(0, size);
}

std::string_view last_characters(std::string_view text, int most) {
    std::size_t start = text.size();
    while (most > 0 && start > 0)
        most -= static_cast<int>(count_characters(text.substr(--start, 1)));
    return text.substr(start);
}

}  // namespace

bool Excerpts::File::seek(const Place& place) {
    if (std::pair(place.line, place.column) < std::pair(line, column)) {
        line = column = 1;
        offset = 0;
    }
    for (; line < place.line; ++line) {
        const std::size_t end = text.find('\n', offset);
        if (end == std::string::npos) return false;
        offset = end + 1;
        column = 1;
    }
    const std::string_view passed =
        first_characters(std::string_view(text).substr(offset), place.column - column);
    offset += passed.size();
    column += static_cast<int>(count_characters(passed));
    return true;
}

std::string Excerpts::of(const Place& place) {
    const auto found = place.file ? files_.find(*place.file) : files_.end();
    if (found == files_.end() || found->second.text.empty() || !found->second.seek(place))
        return "";
    const File& file = found->second;
    const std::string_view rest = std::string_view(file.text).substr(file.offset);
    const int passed = file.column - 1;

    const std::string_view after =
        first_characters(rest, std::max(least_after, whole_line - passed));
    const int room = whole_line - static_cast<int>(count_characters(after));
    ShownLine shown;
    if (passed > room) shown.add_plain("...");
    shown.add(last_characters({file.text.data(), file.offset}, std::min(passed, room)));
    const std::size_t indent = shown.columns;
    shown.add(after);
    if (after.size() < rest.size() && rest[after.size()] != '\n') shown.add_plain("...");

    const std::string number = fmt::format("{:5}", place.line);
    return fmt::format("{} | {}\n{} | {}^\n", number, shown.text, std::string(number.size(), ' '),
                       std::string(indent, ' '));
}

std::string Excerpts::with_message(const Fault& fault, std::string_view severity) {
    return fmt::format("{}: {}: {}\n{}", fault.place.text(), severity, fault.message,
                       of(fault.place));
}

}  // namespace sortie
