#pragma once

#include <cstddef>
#include <istream>
#include <optional>
#include <string>

#include "sortie/parts/result.hpp"

namespace sortie {

inline Error line_too_long(std::size_t max_bytes) {
    return {"too-large", "the line is longer than " + std::to_string(max_bytes) + " bytes"};
}

/// The next line without its end, or nothing when the input has ended. A line of more than
/// `max_bytes` is an error, and is skipped without being kept in memory.
inline std::optional<Result<std::string>> read_line(std::istream& input, std::size_t max_bytes) {
    constexpr auto end_of_input = std::istream::traits_type::eof();
    std::string line;
    auto next = input.rdbuf()->sbumpc();
    if (next == end_of_input) return std::nullopt;
    for (; next != end_of_input && next != '\n'; next = input.rdbuf()->sbumpc()) {
        if (line.size() <= max_bytes) line += static_cast<char>(next);
    }
    if (line.size() > max_bytes) return line_too_long(max_bytes);
    if (line.starts_with("\xef\xbb\xbf")) line.erase(0, 3);
    return line;
}

}  // namespace sortie
