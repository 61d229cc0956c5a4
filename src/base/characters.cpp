#include "base/characters.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <initializer_list>
#include <memory>

#include <utf8proc.h>

#include "base/text.hpp"

namespace sortie {
namespace {

struct CodeRange {
    char32_t first = 0;
    char32_t last = first;
};

bool is_among(char32_t code, std::initializer_list<CodeRange> ranges) {
    return std::any_of(ranges.begin(), ranges.end(),
                       [&](CodeRange range) { return code >= range.first && code <= range.last; });
}

/// What an id may not hold: punctuation, symbols, emoji and private use. It is a rule of the pack
/// format, so it does not follow the library's version of Unicode.
constexpr std::initializer_list<CodeRange> signs{
    {0x80, 0xbf},     {0xd7},           {0xf7},           {0x37e},          {0x387},
    {0x60c},          {0x61b, 0x61f},   {0x964, 0x965},   {0x1680},         {0x180e},
    {0x2000, 0x200b}, {0x200e, 0x2bff}, {0x2e00, 0x2e7f}, {0x3000, 0x3004}, {0x3008, 0x3020},
    {0xd800, 0xf8ff}, {0xfe00, 0xfe6f}, {0xfeff, 0xff65}, {0xffe0, 0xffff}, {0x1f000, 0x1fbff},
};

constexpr std::initializer_list<CodeRange> spaces{
    {0xa0},   {0x1680},         {0x2000, 0x200b}, {0x2028, 0x2029},
    {0x202f}, {0x205f, 0x2060}, {0x3000},         {0xfeff},
};

const utf8proc_uint8_t* bytes_of(std::string_view text) {
    return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

/// Malformed text comes back as it is.
std::string mapped(std::string_view text, int options) {
    utf8proc_uint8_t* bytes = nullptr;
    const auto size = utf8proc_map(bytes_of(text), std::ssize(text), &bytes,
                                   static_cast<utf8proc_option_t>(options));
    const std::unique_ptr<void, decltype(&std::free)> owner(bytes, std::free);
    return size < 0 ? std::string(text) : std::string(bytes, bytes + size);
}

}  // namespace

std::size_t character_size(std::string_view text) {
    utf8proc_int32_t code = 0;
    const auto size = utf8proc_iterate(bytes_of(text), std::ssize(text), &code);
    return size < 0 ? 0 : static_cast<std::size_t>(size);
}

char32_t code_of(std::string_view character) {
    utf8proc_int32_t code = -1;
    utf8proc_iterate(bytes_of(character), std::ssize(character), &code);
    return code < 0 ? 0xfffd : static_cast<char32_t>(code);
}

std::string_view last_character(std::string_view text) {
    for (std::size_t size = std::min<std::size_t>(text.size(), 4); size > 1; --size) {
        const std::string_view end = text.substr(text.size() - size);
        if (character_size(end) == size) return end;
    }
    return text.substr(text.empty() ? 0 : text.size() - 1);
}

bool is_space(char32_t code) {
    return code < 0x80 ? code == ' ' || (code >= '\t' && code <= '\r') : is_among(code, spaces);
}

bool is_letter_or_digit(char32_t code) {
    code = narrowed(code);
    if (code < 0x80) return is_among(code, {{'0', '9'}, {'A', 'Z'}, {'a', 'z'}});
    return code <= 0x3ffff && !is_among(code, signs);
}

std::string_view leading_word(std::string_view text) {
    std::size_t size = 0;
    while (size < text.size()) {
        const std::string_view character = first_character(text.substr(size));
        if (character != "-" && character != "_" && !is_letter_or_digit(code_of(character))) break;
        size += character.size();
    }
    return text.substr(0, size);
}

bool is_curly_quote(char32_t code) { return is_among(code, {{0xab}, {0xbb}, {0x2018, 0x201f}}); }

bool has_curly_quote(std::string_view text) {
    for (; !text.empty(); text.remove_prefix(first_character(text).size())) {
        if (is_curly_quote(code_of(text))) return true;
    }
    return false;
}

char32_t narrowed(char32_t code) {
    return code >= 0xff01 && code <= 0xff5e ? code - 0xff01 + '!' : code;
}

std::string case_folded(std::string_view text) {
    const std::string composed = mapped(text, UTF8PROC_COMPOSE | UTF8PROC_STABLE);
    std::string lower;
    for (text = composed; !text.empty(); text.remove_prefix(first_character(text).size())) {
        if (character_size(text) == 0) {
            lower += text.front();
            continue;
        }
        // Through the capital, so that Turkish's two letters i meet, as do Greek's two sigmas.
        const auto code = static_cast<utf8proc_int32_t>(narrowed(code_of(text)));
        std::array<utf8proc_uint8_t, 4> bytes{};
        const auto size =
            utf8proc_encode_char(utf8proc_tolower(utf8proc_toupper(code)), bytes.data());
        lower.append(bytes.begin(), bytes.begin() + size);
    }
    return lower;
}

std::string capital_of(std::string_view character) {
    if (character.empty() || character_size(character) == 0) return std::string(character);
    std::array<utf8proc_uint8_t, 4> bytes{};
    const auto capital = utf8proc_totitle(static_cast<utf8proc_int32_t>(code_of(character)));
    return {bytes.data(), bytes.data() + utf8proc_encode_char(capital, bytes.data())};
}

std::string without_accents(std::string_view text) {
    return mapped(text, UTF8PROC_DECOMPOSE | UTF8PROC_STRIPMARK);
}

int columns_of(char32_t code) { return utf8proc_charwidth(static_cast<utf8proc_int32_t>(code)); }

}  // namespace sortie
