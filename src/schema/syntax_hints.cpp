#include "schema/syntax_hints.hpp"

#include <algorithm>

#include "base/characters.hpp"
#include "base/text.hpp"

namespace sortie {
namespace {

constexpr std::string_view plain_digits = "0123456789";

bool starts_with_digit(std::string_view text) { return text.find_first_of(plain_digits) == 0; }

/// The parser stops at the comma of `2,5`. In an inline table it takes the 5 for a key, and stops
/// after that.
bool is_at_decimal_comma(std::string_view before, std::string_view after) {
    if (after.starts_with(',') && starts_with_digit(after.substr(1, 1)))
        return !before.empty() && starts_with_digit(before.substr(before.size() - 1));
    before = trimmed(before);
    const std::size_t comma = before.find_last_not_of(plain_digits);
    return comma != std::string_view::npos && comma > 0 && comma + 1 < before.size() &&
           before[comma] == ',' && starts_with_digit(before.substr(comma - 1, 1));
}

/// A text that opens straight and closes curly runs on, so the parser stops somewhere later.
bool closes_curly(std::string_view line) {
    const auto is_unpaired = [&](char quote) {
        return std::count(line.begin(), line.end(), quote) % 2 == 1;
    };
    return has_curly_quote(line) && (is_unpaired('"') || is_unpaired('\''));
}

/// `side = enemy`. The parser may have read a few letters on, in the hope of `true` or `inf`.
bool is_at_bare_text(std::string_view before, std::string_view after) {
    const std::size_t sign = before.find_last_not_of("abcdefghijklmnopqrstuvwxyz ");
    if (sign == std::string_view::npos || before[sign] != '=') return false;
    const std::string_view begun = trimmed(before.substr(sign + 1));
    const std::string_view word = begun.empty() ? after : begun;
    return is_letter_or_digit(code_of(word)) && !starts_with_digit(word.substr(0, 1)) &&
           !word.starts_with("true") && !word.starts_with("false");
}

}  // namespace

std::string_view syntax_hint(std::string_view source, std::size_t offset) {
    const std::size_t start = source.substr(0, offset).rfind('\n') + 1;
    const std::string_view line = source.substr(start, source.find('\n', offset) - start);
    const std::string_view before = line.substr(0, offset - start);
    const std::string_view after = line.substr(offset - start);
    const char32_t found = code_of(after);

    if (trimmed(line).starts_with("```")) return "; that line is Markdown's fence: take it out";
    const bool runs_to_end =
        offset + 1 >= source.size() && source.find("\u201d\u201d\u201d") != std::string_view::npos;
    if (is_curly_quote(found) || closes_curly(line) || runs_to_end)
        return "; TOML needs straight quotes, not curly";
    if (is_at_decimal_comma(before, after)) return "; write a decimal point, not a comma";
    if (narrowed(found) != found) return "; that is a full-width character: type the plain one";
    if (found >= 0x2010 && found <= 0x2015) return "; that is a dash: type a plain '-'";
    if (after.starts_with('.') && starts_with_digit(after.substr(1, 1)) &&
        !starts_with_digit(before.substr(before.empty() ? 0 : before.size() - 1)))
        return "; write a 0 before the decimal point";
    if (before.ends_with('\\'))
        return "; in a path write '/', as a backslash in double quotes starts an escape";
    if (is_at_bare_text(before, after)) return "; a text needs quotes around it";
    return "";
}

}  // namespace sortie
