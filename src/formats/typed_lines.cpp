#include "formats/typed_lines.hpp"

#include <cstdio>
#include <istream>

#include <fmt/core.h>

#include "formats/encoding.hpp"

namespace sortie::formats {
namespace {

bool is_utf16_mark(std::string_view bytes) {
    return bytes == utf16_little_mark || bytes == utf16_big_mark;
}

bool is_line_end(int unit) { return unit == '\n' || unit == '\r'; }

/// Drops what is far enough past `max_bytes` to be refused. False if the input ended first.
bool read_wide_line(std::streambuf& input, std::string& bytes, std::size_t max_bytes,
                    bool is_big_endian) {
    while (true) {
        const int first = input.sbumpc();
        const int second = first == EOF ? EOF : input.sbumpc();
        if (second == EOF) return false;
        if (is_line_end(is_big_endian ? first * 256 + second : second * 256 + first)) return true;
        if (bytes.size() <= max_bytes)
            bytes += {static_cast<char>(first), static_cast<char>(second)};
    }
}

/// The same, but it also stops after a UTF-16 mark at the start.
bool read_narrow_line(std::streambuf& input, std::string& bytes, std::size_t max_bytes) {
    while (!is_utf16_mark(bytes)) {
        const int byte = input.sbumpc();
        if (byte == EOF) return false;
        if (is_line_end(byte)) break;
        if (bytes.size() <= max_bytes) bytes += static_cast<char>(byte);
    }
    return true;
}

}  // namespace

std::string_view unquoted(std::string_view text) {
    const bool is_quoted =
        text.size() > 2 && text.front() == text.back() && text.find_first_of("\"'") == 0;
    return is_quoted ? text.substr(1, text.size() - 2) : text;
}

std::optional<Result<std::string>> TypedLines::read(std::istream& input, std::size_t max_bytes) {
    std::string bytes;
    bool is_whole = mark_.empty() && read_narrow_line(*input.rdbuf(), bytes, max_bytes);
    if (is_utf16_mark(bytes)) mark_.swap(bytes);
    if (!mark_.empty())
        is_whole = read_wide_line(*input.rdbuf(), bytes, max_bytes, mark_ == utf16_big_mark);
    if (!is_whole && bytes.empty()) return std::nullopt;
    if (bytes.size() > max_bytes)
        return Error{"too-large", fmt::format("the line is longer than {} bytes", max_bytes)};
    return decode_text(mark_ + bytes);
}

}  // namespace sortie::formats
