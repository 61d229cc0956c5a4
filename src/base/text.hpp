#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace sortie {

/// Without surrounding blanks, the no-break, wide and zero-width spaces of pasted text among them.
std::string_view trimmed(std::string_view text);

/// Trimmed and in lower case, whatever the locale: the form in which keys, ids and keywords are
/// compared. It may have fewer bytes than `text`.
std::string folded(std::string_view text);

/// With its first letter a capital.
std::string capitalised(std::string text);

bool same_word(std::string_view left, std::string_view right);

std::vector<std::string_view> split_words(std::string_view text);
std::vector<std::string_view> split_lines(std::string_view text);

/// How many bytes the UTF-8 character at the start of `text` takes, or 0 if it is malformed.
std::size_t character_size(std::string_view text);
/// That character, or else the one malformed byte, so that a walk through a text always advances.
std::string_view first_character(std::string_view text);
std::size_t count_characters(std::string_view text);
/// Of a terminal, where a Chinese character takes two.
std::size_t count_columns(std::string_view text);

void replace_all(std::string& text, std::string_view old, std::string_view with);

/// A user's text made safe for one line of a terminal: control and malformed bytes are escaped.
std::string printable(std::string_view text);

/// `printable`, in single quotes, and cut short if it is long.
std::string in_quotes(std::string_view text);

/// The choice that `word` is most likely a misspelling of, if one is close.
std::optional<std::string_view> nearest_spelling(std::string_view word,
                                                 std::span<const std::string_view> choices);

/// The end of a message about an unknown `word`: its nearest spelling, or else the few choices.
std::string spelling_hint(std::string_view word, std::span<const std::string_view> choices);

/// `c4`, for the third cell of the fourth row.
std::string cell_text(int x, int y);

/// `a, b or c`, if `last` is ` or `.
std::string listed_with(const std::vector<std::string_view>& words, std::string_view last);

}  // namespace sortie
