#include "schema/edit/sections.hpp"

namespace sortie::edit {

Splice insertion_before(std::string_view text, const Entry& section, const std::string& lines) {
    const std::size_t at = commented_lines(text, section).begin;
    return {{at, at}, lines + (at == 0 ? "\n" : blank_line_above(text, section))};
}

Splice insertion_after(std::string_view text, const Entry& section, const std::string& lines) {
    const std::size_t at = commented_lines(text, section).end;
    return {{at, at}, (next_mark(text, at) == '\n' ? "\n" : "") + lines};
}

Splice insertion_at_end(std::string_view text, const std::string& lines) {
    const bool is_parted = text.empty() || follows_blank_line(text, text.size());
    return {{text.size(), text.size()}, (is_parted ? "" : "\n") + lines};
}

std::string blank_line_above(std::string_view text, const Entry& section) {
    return follows_blank_line(text, commented_lines(text, section).begin) ? "\n" : "";
}

}  // namespace sortie::edit
