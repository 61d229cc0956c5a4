#include "base/typed_lines.hpp"

#include <cstdio>
#include <istream>

#include "base/encoding.hpp"
#include "base/line_reader.hpp"

namespace sortie {

std::string_view unquoted(std::string_view text) {
    const bool is_quoted =
        text.size() > 2 && text.front() == text.back() && text.find_first_of("\"'") == 0;
    return is_quoted ? text.substr(1, text.size() - 2) : text;
}

std::optional<Result<std::string>> read_typed_line(std::istream& input, std::size_t max_bytes) {
    std::streambuf& source = *input.rdbuf();
    if (source.sgetc() == EOF) return std::nullopt;
    std::string bytes;
    for (int byte = source.sbumpc(); byte != EOF && byte != '\n' && byte != '\r';
         byte = source.sbumpc()) {
        if (bytes.size() <= max_bytes) bytes += static_cast<char>(byte);
    }
    if (bytes.size() > max_bytes) return line_too_long(max_bytes);
    if (first_non_utf8(bytes)) return Error{"bad-action", "the input " + std::string(not_utf8)};
    return normalised_text(bytes);
}

}  // namespace sortie
