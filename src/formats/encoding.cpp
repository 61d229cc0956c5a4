#include "formats/encoding.hpp"

#include <cstdint>

#include "core/characters.hpp"
#include "core/text.hpp"

namespace sortie::formats {
namespace {

constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";
constexpr std::u16string_view from_0x80 = u"€?‚ƒ„…†‡ˆ‰Š‹Œ?Ž??‘’“”•–—˜™š›œ?žŸ";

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
        append_character(text, code);
    }
    return text;
}

/// How many bytes at the start are well-formed UTF-8.
std::size_t utf8_prefix_size(std::string_view bytes) {
    std::size_t at = 0;
    while (at < bytes.size()) {
        const bool is_ascii = static_cast<unsigned char>(bytes[at]) < 0x80;
        const std::size_t size = is_ascii ? 1 : character_size(bytes.substr(at));
        if (size == 0) break;
        at += size;
    }
    return at;
}

std::string from_utf8_or_windows(std::string_view bytes) {
    std::string text;
    while (true) {
        const std::size_t size = utf8_prefix_size(bytes);
        text += bytes.substr(0, size);
        if (size == bytes.size()) return text;
        const std::uint32_t byte = static_cast<unsigned char>(bytes[size]);
        append_character(text, byte < 0xa0 ? from_0x80[byte - 0x80] : byte);
        bytes.remove_prefix(size + 1);
    }
}

bool is_utf16(Encoding encoding) {
    return encoding == Encoding::utf16_little || encoding == Encoding::utf16_big;
}

/// Tells UTF-16 from the rest, which it calls UTF-8.
Encoding encoding_by_start(std::string_view bytes) {
    if (bytes.starts_with(utf16_little_mark)) return Encoding::utf16_little;
    if (bytes.starts_with(utf16_big_mark)) return Encoding::utf16_big;
    // Without a mark, UTF-16 shows in its first character, which in these formats is ASCII.
    if (bytes.size() < 2 || (bytes[0] == 0) == (bytes[1] == 0)) return Encoding::utf8;
    return bytes[0] == 0 ? Encoding::utf16_big : Encoding::utf16_little;
}

std::string to_utf8(std::string_view bytes) {
    const Encoding encoding = encoding_by_start(bytes);
    return is_utf16(encoding) ? from_utf16(bytes, encoding == Encoding::utf16_big)
                              : from_utf8_or_windows(bytes);
}

void append_utf16(std::string& bytes, std::uint32_t code, bool big_endian) {
    if (code >= 0x10000) {
        append_utf16(bytes, 0xd800 + (code - 0x10000) / 0x400, big_endian);
        code = 0xdc00 + code % 0x400;
    }
    bytes += static_cast<char>(big_endian ? code / 256 : code % 256);
    bytes += static_cast<char>(big_endian ? code % 256 : code / 256);
}

std::optional<char> windows_byte(std::uint32_t code) {
    if (code < 0x80 || (code >= 0xa0 && code <= 0xff)) return static_cast<char>(code);
    const std::size_t index =
        code > 0xffff ? std::u16string_view::npos : from_0x80.find(static_cast<char16_t>(code));
    if (index == std::u16string_view::npos) return std::nullopt;
    return static_cast<char>(0x80 + index);
}

/// Unlike `character_size`, this takes the halves of surrogate pairs that broken UTF-16 leaves.
std::size_t size_by_first_byte(char first) {
    const auto byte = static_cast<unsigned char>(first);
    return 1U + (byte >= 0xc0 ? 1U : 0U) + (byte >= 0xe0 ? 1U : 0U) + (byte >= 0xf0 ? 1U : 0U);
}

}  // namespace

std::string decode_text(std::string_view bytes) {
    std::string utf8 = to_utf8(bytes);
    std::string_view rest = utf8;
    while (rest.starts_with(byte_order_mark)) rest.remove_prefix(byte_order_mark.size());
    if (rest.size() == utf8.size() && rest.find('\r') == std::string_view::npos) return utf8;

    std::string text;
    text.reserve(rest.size());
    char previous = 0;
    for (const char next : rest) {
        if (next != '\n' || previous != '\r') text += next == '\r' ? '\n' : next;
        previous = next;
    }
    return text;
}

Encoding encoding_of(std::string_view bytes) {
    const Encoding encoding = encoding_by_start(bytes);
    if (is_utf16(encoding)) return encoding;
    return utf8_prefix_size(bytes) == bytes.size() ? Encoding::utf8 : Encoding::windows_1252;
}

std::optional<std::string> encode_text(std::string_view text, Encoding encoding) {
    if (encoding == Encoding::utf8) return std::string(text);
    std::string bytes;
    for (; !text.empty(); text.remove_prefix(first_character(text).size())) {
        const std::uint32_t code = code_of(text);
        if (is_utf16(encoding)) {
            append_utf16(bytes, code, encoding == Encoding::utf16_big);
        } else if (const auto byte = windows_byte(code)) {
            bytes += *byte;
        } else {
            return std::nullopt;
        }
    }
    return bytes;
}

std::vector<std::size_t> byte_offsets(std::string_view bytes) {
    const bool is_wide = is_utf16(encoding_by_start(bytes));
    const std::string utf8 = to_utf8(bytes);
    std::vector<std::size_t> offsets;
    offsets.reserve(utf8.size() + 1);
    std::size_t offset = 0;
    for (std::size_t at = 0; at < utf8.size();) {
        const std::size_t size = size_by_first_byte(utf8[at]);
        const bool is_mark = offsets.empty() && utf8.compare(at, size, byte_order_mark) == 0;
        const bool ends_crlf = utf8[at] == '\n' && at > 0 && utf8[at - 1] == '\r';
        if (!is_mark && !ends_crlf) offsets.resize(offsets.size() + size, offset);
        const std::size_t wide_size = size == 4 ? 4 : 2;
        offset += is_wide ? wide_size : first_character(bytes.substr(offset)).size();
        at += size;
    }
    offsets.push_back(offset);
    return offsets;
}

}  // namespace sortie::formats
