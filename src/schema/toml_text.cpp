#include "schema/toml_text.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/characters.hpp"
#include "base/text.hpp"
#include "schema/node.hpp"

namespace sortie {
namespace {

/// For each heading and dotted key, toml++ may search a list of all the earlier ones.
constexpr std::size_t max_tables = 100'000;
constexpr char32_t typeset_minus = 0x2212;

bool is_beyond_63_bits(std::string_view word) {
    constexpr std::string_view largest = "9223372036854775807";
    if (word.size() < largest.size()) return false;
    std::string digits(word.substr(word.starts_with('-') ? 1 : 0));
    std::erase(digits, '_');
    return digits.find_first_not_of("0123456789") == std::string::npos &&
           (digits.size() == largest.size() ? digits > largest : digits.size() > largest.size());
}

}  // namespace

std::string too_many_values() {
    return fmt::format("a pack has at most {} values", max_pack_values);
}

bool starts_literal(char next) { return next == '"' || next == '\'' || next == '#'; }

std::size_t skip_literal(std::string_view source, std::size_t at) {
    const char opener = source[at];
    if (opener == '#') return std::min(source.find('\n', at), source.size());
    const std::string triple(3, opener);
    const bool multi_line = source.substr(at, 3) == triple;
    for (at += multi_line ? 3 : 1; at < source.size(); ++at) {
        if (opener == '"' && source[at] == '\\') {
            ++at;
        } else if (multi_line && source.substr(at, 3) == triple) {
            return std::min(source.find_first_not_of(opener, at), source.size());
        } else if (!multi_line && (source[at] == opener || source[at] == '\n')) {
            return at + 1;
        }
    }
    return source.size();
}

StrictToml::StrictToml(std::string_view typed) {
    text_.reserve(typed.size());
    for (std::size_t at = 0; at < typed.size() && !excess_;) {
        const std::string_view rest = typed.substr(at);
        std::string_view token = leading_word(rest);
        if (!token.empty()) {
            take_word(token, rest.substr(token.size()));
        } else if (starts_literal(rest.front())) {
            token = rest.substr(0, skip_literal(rest, 0));
            if (is_in_value_ && !token.starts_with('#')) ++values_;
            keep(token);
        } else {
            token = first_character(rest);
            take_sign(token);
        }
        // toml++ recurses once for each bracket, and for each part of a dotted key.
        if (brackets_ > max_nesting || dots_ > max_nesting)
            excess_ = {at, fmt::format("keys or values nest more than {} deep", max_nesting)};
        if (tables_ > max_tables)
            excess_ = {at,
                       fmt::format("a file has at most {} headings and dotted keys", max_tables)};
        if (values_ > max_pack_values) excess_ = {at, too_many_values()};
        at += token.size();
    }
}

void StrictToml::take_word(std::string_view word, std::string_view rest) {
    const std::string_view next = rest.substr(0, 64);
    const bool is_key =
        !is_in_value_ || trimmed(next).starts_with('=') || trimmed(next).starts_with('.');
    if (!is_key) ++values_;
    if (is_key && count_characters(word) != word.size()) {
        insert("\"");
        keep(word);
        insert("\"");
    } else if (!is_key && (same_word(word, "true") || same_word(word, "false"))) {
        keep(folded(word));
    } else {
        keep(word);
        if (!is_key && dots_ == 0 && is_beyond_63_bits(word)) insert(widening);
    }
}

void StrictToml::take_sign(std::string_view character) {
    const char32_t code = code_of(character);
    if (code >= 0x80 && is_space(code)) return keep(" ");
    if (code == typeset_minus) return keep("-");
    const bool starts_heading = code == '[' && !is_in_value_ && brackets_ == 0;
    if (starts_heading || (code == '=' && dots_ > 0)) ++tables_;
    const bool opens = code == '[' || code == '{';
    if (opens) ++brackets_;
    if (opens && is_in_value_) ++values_;
    if (code == ']' || code == '}') brackets_ = std::max(0, brackets_ - 1);
    if (code == '.') ++dots_;
    if (code == '\n' || code == ',' || code == '=') dots_ = 0;
    if (code == '=') is_in_value_ = true;
    if (code == '\n' && brackets_ == 0) is_in_value_ = false;
    keep(character);
}

void StrictToml::keep(std::string_view text) {
    text_ += text;
    if (const std::size_t last = text.rfind('\n'); last != std::string_view::npos) {
        line_ += static_cast<int>(std::count(text.begin(), text.end(), '\n'));
        column_ = 1;
        text.remove_prefix(last + 1);
    }
    column_ += static_cast<int>(count_characters(text));
}

void StrictToml::insert(std::string_view text) {
    for (const char next : text) {
        text_ += next;
        insertions_.emplace_back(line_, column_++);
    }
}

int StrictToml::typed_column(int line, int column) const {
    const auto first_at = [&](int from) {
        return std::lower_bound(insertions_.begin(), insertions_.end(), std::pair(line, from));
    };
    return column - static_cast<int>(first_at(column) - first_at(0));
}

}  // namespace sortie
