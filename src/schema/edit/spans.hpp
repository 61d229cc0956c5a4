#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

// Stretches and lines of a text, by byte offset.

namespace sortie::edit {

struct Span {
    std::size_t begin = 0;
    std::size_t end = 0;

    std::string of(std::string_view text) const {
        return std::string(text.substr(begin, end - begin));
    }
};

struct Splice {
    Span span;
    std::string with;
};

/// The spans must not overlap. Those that begin at one place keep their order.
void apply_splices(std::string& text, std::vector<Splice> splices);

std::size_t line_begin(std::string_view text, std::size_t at);
/// Just past the line break.
std::size_t line_end(std::string_view text, std::size_t at);

/// Blanks are spaces, tabs and the other spaces that the reader takes for plain ones.
std::size_t after_blanks(std::string_view text, std::size_t at);
std::size_t before_blanks(std::string_view text, std::size_t at);

/// The first character from `at` on that is not a blank. The text's end counts as a line break.
char next_mark(std::string_view text, std::size_t at);

/// Whether only blanks stand before `at` on its line.
bool starts_line(std::string_view text, std::size_t at);
/// Whether only blanks and a comment stand from `at` to the end of its line.
bool ends_line(std::string_view text, std::size_t at);
/// Whether there is a line above the one that starts at `at`, and it is blank.
bool follows_blank_line(std::string_view text, std::size_t at);

std::string indent_at(std::string_view text, std::size_t at);

}  // namespace sortie::edit
