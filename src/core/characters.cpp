#include "core/characters.hpp"

#include <algorithm>
#include <initializer_list>

#include "core/text.hpp"

namespace sortie {
namespace {

struct Codes {
    char32_t first = 0;
    char32_t last = first;
};

bool is_among(char32_t code, std::initializer_list<Codes> ranges) {
    return std::any_of(ranges.begin(), ranges.end(),
                       [&](Codes range) { return code >= range.first && code <= range.last; });
}

/// Capitals whose small letters follow in the same order, from `small`.
struct Capitals {
    Codes codes;
    char32_t small = 0;
};

// Turkish has two letters i. Both fold to one, as nothing says which an I stands for.
constexpr std::initializer_list<Capitals> capital_runs{
    {{0xc0, 0xd6}, 0xe0}, {{0xd8, 0xde}, 0xf8},    {{0x130}, 'i'},
    {{0x131}, 'i'},       {{0x178}, 0xff},         {{0x18f}, 0x259},
    {{0x1af}, 0x1b0},     {{0x386}, 0x3ac},        {{0x388, 0x38a}, 0x3ad},
    {{0x38c}, 0x3cc},     {{0x38e, 0x38f}, 0x3cd}, {{0x391, 0x3ab}, 0x3b1},
    {{0x3c2}, 0x3c3},     {{0x400, 0x40f}, 0x450}, {{0x410, 0x42f}, 0x430},
    {{0x4c0}, 0x4cf},     {{0x531, 0x556}, 0x561}, {{0x1e9e}, 0xdf},
};

/// Stretches in which each capital is followed by its small letter.
constexpr std::initializer_list<Codes> alternating_runs{
    {0x100, 0x12f}, {0x132, 0x137}, {0x139, 0x148},   {0x14a, 0x177},
    {0x179, 0x17e}, {0x1a0, 0x1a5}, {0x1cd, 0x1dc},   {0x1de, 0x1ef},
    {0x1f8, 0x21f}, {0x222, 0x233}, {0x460, 0x481},   {0x48a, 0x4bf},
    {0x4c1, 0x4ce}, {0x4d0, 0x52f}, {0x1e00, 0x1e95}, {0x1ea0, 0x1eff},
};

/// Punctuation, symbols, emoji and private use. All else beyond ASCII is taken for a letter.
constexpr std::initializer_list<Codes> signs{
    {0x80, 0xbf},     {0xd7},           {0xf7},           {0x37e},          {0x387},
    {0x60c},          {0x61b, 0x61f},   {0x964, 0x965},   {0x1680},         {0x180e},
    {0x2000, 0x200b}, {0x200e, 0x2bff}, {0x2e00, 0x2e7f}, {0x3000, 0x3004}, {0x3008, 0x3020},
    {0xd800, 0xf8ff}, {0xfe00, 0xfe6f}, {0xfeff, 0xff65}, {0xffe0, 0xffff}, {0x1f000, 0x1fbff},
};

/// Marks that go on the character before, and characters that show nothing.
constexpr std::initializer_list<Codes> widthless{
    {0x300, 0x36f},   {0x483, 0x489},   {0x591, 0x5bd},   {0x5bf},          {0x5c1, 0x5c2},
    {0x610, 0x61a},   {0x64b, 0x65f},   {0x670},          {0x900, 0x902},   {0x93c},
    {0x941, 0x948},   {0x94d},          {0xe31},          {0xe34, 0xe3a},   {0xe47, 0xe4e},
    {0x1160, 0x11ff}, {0x1ab0, 0x1aff}, {0x1dc0, 0x1dff}, {0x200b, 0x200f}, {0x2060},
    {0x20d0, 0x20ff}, {0x3099, 0x309a}, {0xfe00, 0xfe0f}, {0xfe20, 0xfe2f}, {0xfeff},
};

constexpr std::initializer_list<Codes> wide{
    {0x1100, 0x115f},   {0x2e80, 0x303e},   {0x3041, 0xa4cf},   {0xac00, 0xd7a3},
    {0xf900, 0xfaff},   {0xfe30, 0xfe6f},   {0xff01, 0xff60},   {0xffe0, 0xffe6},
    {0x1f300, 0x1f64f}, {0x1f680, 0x1f6ff}, {0x1f900, 0x1faff}, {0x20000, 0x3ffff},
};

constexpr std::initializer_list<Codes> spaces{
    {0xa0},   {0x1680},         {0x2000, 0x200b}, {0x2028, 0x2029},
    {0x202f}, {0x205f, 0x2060}, {0x3000},         {0xfeff},
};

}  // namespace

char32_t code_of(std::string_view character) {
    const std::size_t size = character_size(character);
    if (size == 0) return 0xfffd;
    char32_t code = static_cast<unsigned char>(character[0]);
    if (size > 1) code &= 0x7fU >> size;
    for (const char byte : character.substr(1, size - 1))
        code = code << 6U | (static_cast<unsigned char>(byte) & 0x3fU);
    return code;
}

void append_character(std::string& text, char32_t code) {
    const auto put = [&](char32_t byte) { text += static_cast<char>(byte); };
    if (code < 0x80) return put(code);
    const unsigned extra = 1U + (code >= 0x800 ? 1U : 0U) + (code >= 0x10000 ? 1U : 0U);
    put(((0xff80U >> extra) & 0xffU) | (code >> (6 * extra)));
    for (unsigned left = extra; left > 0; --left) put(0x80U | ((code >> (6 * (left - 1))) & 0x3fU));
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

char32_t case_folded(char32_t code) {
    code = narrowed(code);
    if (code < 0x80) return code >= 'A' && code <= 'Z' ? code - 'A' + 'a' : code;
    for (const auto& [codes, small] : capital_runs) {
        if (is_among(code, {codes})) return code - codes.first + small;
    }
    for (const Codes run : alternating_runs) {
        if (is_among(code, {run})) return run.first + ((code - run.first) | 1U);
    }
    return code;
}

int columns_of(char32_t code) {
    if (code < 0x300) return 1;
    if (is_among(code, widthless)) return 0;
    return is_among(code, wide) ? 2 : 1;
}

}  // namespace sortie
