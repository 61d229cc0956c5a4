#include "formats/encoding.hpp"

#include <cstdint>

#include "core/text.hpp"

namespace sortie::formats {
namespace {

void append_utf8(std::string& text, std::uint32_t code) {
    const auto put = [&](std::uint32_t byte) { text += static_cast<char>(byte); };
    if (code < 0x80) return put(code);
    const unsigned extra = 1U + (code >= 0x800 ? 1U : 0U) + (code >= 0x10000 ? 1U : 0U);
    put(((0xff80U >> extra) & 0xffU) | (code >> (6 * extra)));
    for (unsigned left = extra; left > 0; --left) put(0x80U | ((code >> (6 * (left - 1))) & 0x3fU));
}

std::string from_utf16(std::string_view bytes, bool big_endian) {
    const auto unit_at = [&](std::size_t at) {
        const std::uint32_t first = static_cast<unsigned char>(bytes[at]);
        const std::uint32_t second = static_cast<unsigned char>(bytes[at + 1]);
        return big_endian ? first * 256 + second : second * 256 + first;
    };
    std::string text;
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
        std::uint32_t code = unit_at(at);
        if (code >= 0xd800 && code < 0xdc00 && at + 3 < bytes.size()) {
            at += 2;
            code = 0x10000 + (code - 0xd800) * 0x400 + unit_at(at) % 0x400;
        }
        append_utf8(text, code);
    }
    return text;
}

std::string from_utf8_or_windows(std::string_view bytes) {
    constexpr std::u16string_view from_0x80 = u"€?‚ƒ„…†‡ˆ‰Š‹Œ?Ž??‘’“”•–—˜™š›œ?žŸ";
    std::string text;
    while (!bytes.empty()) {
        const std::size_t size = character_size(bytes);
        const std::uint32_t byte = static_cast<unsigned char>(bytes.front());
        if (size > 0) {
            text += bytes.substr(0, size);
        } else {
            append_utf8(text, byte < 0xa0 ? from_0x80[byte - 0x80] : byte);
        }
        bytes.remove_prefix(size > 0 ? size : 1);
    }
    return text;
}

std::string to_utf8(std::string_view bytes) {
    // Without a mark, UTF-16 shows in its first character, which in these formats is ASCII.
    const bool has_zero = bytes.size() >= 2 && (bytes[0] == 0) != (bytes[1] == 0);
    if (bytes.starts_with("\xff\xfe")) return from_utf16(bytes, false);
    if (bytes.starts_with("\xfe\xff")) return from_utf16(bytes, true);
    return has_zero ? from_utf16(bytes, bytes[0] == 0) : from_utf8_or_windows(bytes);
}

}  // namespace

std::string decode_text(std::string_view bytes) {
    const std::string utf8 = to_utf8(bytes);
    std::string_view rest = utf8;
    constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";
    while (rest.starts_with(byte_order_mark)) rest.remove_prefix(byte_order_mark.size());

    std::string text;
    text.reserve(rest.size());
    char previous = 0;
    for (const char next : rest) {
        if (next != '\n' || previous != '\r') text += next == '\r' ? '\n' : next;
        previous = next;
    }
    return text;
}

}  // namespace sortie::formats
