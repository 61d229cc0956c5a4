#pragma once

#include <string>
#include <string_view>

// What single characters are. No locale changes a result.

namespace sortie {

/// Of one UTF-8 character, as `first_character` gives it. U+FFFD for a malformed byte.
char32_t code_of(std::string_view character);
/// Empty for an empty text. A malformed byte counts as a character.
std::string_view last_character(std::string_view text);

/// Any kind of space, those that show nothing among them.
bool is_space(char32_t code);

/// A letter or digit of any script, or a mark that goes on one.
bool is_letter_or_digit(char32_t code);
/// As much of the start of the text as is made of those, `-` and `_`.
std::string_view leading_word(std::string_view text);

/// The quotation marks that word processors put in place of straight ones.
bool is_curly_quote(char32_t code);
bool has_curly_quote(std::string_view text);

/// The ASCII character that a full-width one stands for. Any other stays as it is.
char32_t narrowed(char32_t code);

/// Narrowed and in lower case, with each combining accent joined to its letter where it can be.
std::string case_folded(std::string_view text);
/// Of one character. One that has no capital stays as it is.
std::string capital_of(std::string_view character);
std::string without_accents(std::string_view text);

/// How many of a terminal's columns it takes: 0, 1 or 2.
int columns_of(char32_t code);

}  // namespace sortie
