#include "base/encoding.hpp"

#include "base/text.hpp"

namespace sortie {

std::optional<std::size_t> first_non_utf8(std::string_view bytes) {
    for (std::size_t at = 0; at < bytes.size();) {
        const std::size_t size =
            static_cast<signed char>(bytes[at]) > 0 ? 1 : character_size(bytes.substr(at));
        if (size == 0 || bytes[at] == '\0') return at;
        at += size;
    }
    return std::nullopt;
}

std::string_view without_byte_order_mark(std::string_view bytes) {
    constexpr std::string_view mark = "\xef\xbb\xbf";
    while (bytes.starts_with(mark)) bytes.remove_prefix(mark.size());
    return bytes;
}

std::string normalised_text(std::string_view bytes) {
    bytes = without_byte_order_mark(bytes);
    if (bytes.find('\r') == std::string_view::npos) return std::string(bytes);
    std::string text;
    char previous = 0;
    for (const char next : bytes) {
        if (next != '\n' || previous != '\r') text += next == '\r' ? '\n' : next;
        previous = next;
    }
    return text;
}

}  // namespace sortie
