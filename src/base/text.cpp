#include "base/text.hpp"

#include <algorithm>

#include "base/characters.hpp"

namespace sortie {
namespace {

bool is_ascii(char byte) { return static_cast<unsigned char>(byte) < 0x80; }

bool is_plain_sign(char byte) { return byte > ' ' && is_ascii(byte); }

bool is_continuation(char byte) { return (static_cast<unsigned char>(byte) & 0xc0U) == 0x80U; }

std::size_t leading_blank(std::string_view text) {
    if (text.empty() || is_plain_sign(text.front())) return 0;
    return is_space(code_of(text)) ? character_size(text) : 0;
}

std::size_t trailing_blank(std::string_view text) {
    if (text.empty() || is_plain_sign(text.back())) return 0;
    return leading_blank(last_character(text));
}

char lower(char letter) {
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

bool is_control(std::string_view character) {
    const auto last = static_cast<unsigned char>(character.back());
    if (character.size() == 1) return last < 0x20 || last == 0x7f;
    return character.front() == '\xc2' && last < 0xa0;
}

/// Insertions, deletions, substitutions and swaps of neighbours each count as one edit. It stops
/// counting at `enough`.
std::size_t edit_distance(std::string_view typed, std::string_view meant, std::size_t enough) {
    while (!typed.empty() && meant.starts_with(typed.front())) {
        typed.remove_prefix(1);
        meant.remove_prefix(1);
    }
    while (!typed.empty() && meant.ends_with(typed.back())) {
        typed.remove_suffix(1);
        meant.remove_suffix(1);
    }
    const std::size_t width = meant.size() + 1;
    std::vector<std::size_t> table((typed.size() + 1) * width);
    const auto at = [&](std::size_t row, std::size_t column) -> std::size_t& {
        return table[row * width + column];
    };
    for (std::size_t i = 0; i <= typed.size(); ++i) {
        for (std::size_t j = 0; j <= meant.size(); ++j) {
            if (i == 0 || j == 0) {
                at(i, j) = i + j;
                continue;
            }
            const std::size_t changed = typed[i - 1] == meant[j - 1] ? 0 : 1;
            at(i, j) = std::min({at(i - 1, j) + 1, at(i, j - 1) + 1, at(i - 1, j - 1) + changed});
            if (i > 1 && j > 1 && typed[i - 1] == meant[j - 2] && typed[i - 2] == meant[j - 1]) {
                at(i, j) = std::min(at(i, j), at(i - 2, j - 2) + 1);
            }
        }
        if (*std::min_element(&at(i, 0), &at(i, 0) + width) >= enough) return enough;
    }
    return table.back();
}

}  // namespace

std::string_view trimmed(std::string_view text) {
    while (const std::size_t size = leading_blank(text)) text.remove_prefix(size);
    while (const std::size_t size = trailing_blank(text)) text.remove_suffix(size);
    return text;
}

std::string folded(std::string_view text) {
    text = trimmed(text);
    if (!std::all_of(text.begin(), text.end(), is_ascii)) return case_folded(text);
    std::string word(text);
    std::transform(word.begin(), word.end(), word.begin(), lower);
    return word;
}

std::string capitalised(std::string text) {
    const std::string_view first = text.empty() ? "" : first_character(text);
    return text.replace(0, first.size(), capital_of(first));
}

bool same_word(std::string_view left, std::string_view right) {
    left = trimmed(left);
    right = trimmed(right);
    const auto [one, other] = std::mismatch(left.begin(), left.end(), right.begin(), right.end(),
                                            [](char a, char b) { return lower(a) == lower(b); });
    if (one == left.end() || other == right.end()) return left.size() == right.size();
    return (!is_ascii(*one) || !is_ascii(*other)) && folded(left) == folded(right);
}

std::vector<std::string_view> split_words(std::string_view text) {
    std::vector<std::string_view> words;
    for (text = trimmed(text); !text.empty(); text = trimmed(text)) {
        std::size_t size = 0;
        while (size < text.size() && leading_blank(text.substr(size)) == 0) ++size;
        words.push_back(text.substr(0, size));
        text.remove_prefix(size);
    }
    return words;
}

std::vector<std::string_view> split_lines(std::string_view text) {
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        const std::size_t size = std::min(text.find('\n'), text.size());
        lines.push_back(text.substr(0, size));
        text.remove_prefix(std::min(size + 1, text.size()));
    }
    return lines;
}

std::string_view first_character(std::string_view text) {
    return text.substr(0, std::max<std::size_t>(1, character_size(text)));
}

std::size_t count_characters(std::string_view text) {
    return text.size() -
           static_cast<std::size_t>(std::count_if(text.begin(), text.end(), is_continuation));
}

std::size_t count_columns(std::string_view text) {
    std::size_t columns = 0;
    for (; !text.empty(); text.remove_prefix(first_character(text).size()))
        columns += static_cast<std::size_t>(columns_of(code_of(first_character(text))));
    return columns;
}

std::string printable(std::string_view text) {
    constexpr std::string_view digits = "0123456789abcdef";
    std::string shown;
    while (!text.empty()) {
        const std::string_view character = first_character(text);
        if (character_size(character) > 0 && !is_control(character)) {
            shown += character;
        } else {
            for (const char byte : character) {
                const auto bits = static_cast<unsigned char>(byte);
                shown += {'\\', 'x', digits[bits / 16U], digits[bits % 16U]};
            }
        }
        text.remove_prefix(character.size());
    }
    return shown;
}

std::string in_quotes(std::string_view text) {
    std::size_t kept = 80;
    if (text.size() <= kept) return "'" + printable(text) + "'";
    while (kept > 0 && is_continuation(text[kept])) --kept;
    return "'" + printable(text.substr(0, kept)) + "...'";
}

std::optional<std::string_view> nearest_spelling(std::string_view word,
                                                 std::span<const std::string_view> choices) {
    const std::string typed = folded(word);
    const std::size_t tolerance = std::min<std::size_t>(3, (typed.size() + 3) / 4);
    std::optional<std::string_view> nearest;
    std::size_t fewest = tolerance + 1;
    for (const std::string_view choice : choices) {
        const std::size_t longer = std::max(typed.size(), choice.size());
        if (longer - std::min(typed.size(), choice.size()) >= fewest) continue;
        const std::size_t edits = edit_distance(typed, folded(choice), fewest);
        if (edits < fewest && edits < longer) {
            fewest = edits;
            nearest = choice;
        }
    }
    return nearest;
}

std::string spelling_hint(std::string_view word, std::span<const std::string_view> choices) {
    if (has_curly_quote(word)) return "; leave out the curly quotes";
    if (const auto nearest = nearest_spelling(word, choices)) {
        return "; did you mean " + in_quotes(*nearest) + "?";
    }
    constexpr std::size_t most_listed = 30;
    if (choices.empty() || choices.size() > most_listed) return "";
    return "; expected " + printable(listed_with({choices.begin(), choices.end()}, " or "));
}

std::string cell_text(int x, int y) { return static_cast<char>('a' + x) + std::to_string(y + 1); }

std::string listed_with(const std::vector<std::string_view>& words, std::string_view last) {
    std::string text;
    for (std::size_t i = 0; i < words.size(); ++i) {
        if (i > 0) text += i + 1 < words.size() ? ", " : last;
        text += words[i];
    }
    return text;
}

void replace_all(std::string& text, std::string_view old, std::string_view with) {
    for (auto at = text.find(old); at != std::string::npos; at = text.find(old, at + with.size()))
        text.replace(at, old.size(), with);
}

}  // namespace sortie
