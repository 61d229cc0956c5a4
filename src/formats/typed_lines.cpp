#include "formats/typed_lines.hpp"

#include <istream>

#include <fmt/core.h>

#include "formats/encoding.hpp"

namespace sortie::formats {
namespace {

bool is_line_end(std::string_view unit, std::string_view mark) {
    const bool is_big_endian = mark.starts_with('\xfe');
    if (!mark.empty() && (is_big_endian ? unit.front() : unit.back()) != '\0') return false;
    const char low = is_big_endian ? unit.back() : unit.front();
    return low == '\n' || low == '\r';
}

}  // namespace

std::string_view unquoted(std::string_view text) {
    const bool is_quoted =
        text.size() > 2 && text.front() == text.back() && text.find_first_of("\"'") == 0;
    return is_quoted ? text.substr(1, text.size() - 2) : text;
}

std::optional<Result<std::string>> TypedLines::read(std::istream& input, std::size_t max_bytes) {
    std::string bytes;
    while (true) {
        std::string unit(mark_.empty() ? 1 : 2, '\0');
        const auto size = static_cast<std::streamsize>(unit.size());
        const bool has_ended = input.rdbuf()->sgetn(unit.data(), size) != size;
        if (has_ended && bytes.empty()) return std::nullopt;
        if (has_ended || is_line_end(unit, mark_)) break;
        if (bytes.size() <= max_bytes) bytes += unit;
        if (mark_.empty() && (bytes == "\xff\xfe" || bytes == "\xfe\xff")) mark_.swap(bytes);
    }
    if (bytes.size() > max_bytes)
        return Error{"too-large", fmt::format("the line is longer than {} bytes", max_bytes)};
    return decode_text(mark_ + bytes);
}

}  // namespace sortie::formats
