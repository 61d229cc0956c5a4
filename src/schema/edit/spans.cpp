#include "schema/edit/spans.hpp"

#include <algorithm>

#include "base/characters.hpp"
#include "base/text.hpp"

namespace sortie::edit {
namespace {

bool is_blank(std::string_view character) {
    const char32_t code = code_of(character);
    return code == ' ' || code == '\t' || (code >= 0x80 && is_space(code));
}

}  // namespace

void apply_splices(std::string& text, std::vector<Splice> splices) {
    std::stable_sort(splices.begin(), splices.end(), [](const Splice& left, const Splice& right) {
        return left.span.begin < right.span.begin;
    });
    std::string spliced;
    std::size_t at = 0;
    for (const Splice& splice : splices) {
        spliced.append(text, at, splice.span.begin - at).append(splice.with);
        at = splice.span.end;
    }
    text = spliced.append(text, at);
}

std::size_t line_begin(std::string_view text, std::size_t at) {
    return text.substr(0, at).rfind('\n') + 1;
}

std::size_t line_end(std::string_view text, std::size_t at) {
    const std::size_t found = text.find('\n', at);
    return found == std::string_view::npos ? text.size() : found + 1;
}

std::size_t after_blanks(std::string_view text, std::size_t at) {
    while (at < text.size() && is_blank(text.substr(at))) at += character_size(text.substr(at));
    return at;
}

std::size_t before_blanks(std::string_view text, std::size_t at) {
    while (at > 0) {
        const std::string_view character = last_character(text.substr(0, at));
        if (!is_blank(character)) break;
        at -= character.size();
    }
    return at;
}

char next_mark(std::string_view text, std::size_t at) {
    at = after_blanks(text, at);
    return at < text.size() ? text[at] : '\n';
}

bool starts_line(std::string_view text, std::size_t at) {
    at = before_blanks(text, at);
    return at == 0 || text[at - 1] == '\n';
}

bool ends_line(std::string_view text, std::size_t at) {
    return next_mark(text, at) == '\n' || next_mark(text, at) == '#';
}

bool follows_blank_line(std::string_view text, std::size_t at) {
    return at > 0 && starts_line(text, at - 1);
}

std::string indent_at(std::string_view text, std::size_t at) {
    const std::size_t begin = line_begin(text, at);
    return Span{begin, after_blanks(text, begin)}.of(text);
}

}  // namespace sortie::edit
