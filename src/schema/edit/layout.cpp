#include "schema/edit/layout.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace sortie::edit {
namespace {

bool is_within(const KeyPath& path, const KeyPath& outer) {
    if (outer.empty()) return true;
    if (path.size() < outer.size()) return false;
    return same_word(std::get<std::string>(path.front()), std::get<std::string>(outer.front())) &&
           std::equal(outer.begin() + 1, outer.end(), path.begin() + 1);
}

void gather_mentions(const std::vector<Entry>& entries, const Entry* parent, const KeyPath& path,
                     std::vector<Mention>& mentions) {
    for (const Entry& entry : entries) {
        if (is_within(entry.path, path)) {
            mentions.push_back({&entry, parent});
        } else if (is_within(path, entry.path)) {
            gather_mentions(entry.children, &entry, path, mentions);
        }
    }
}

std::size_t section_end(std::string_view text, const Entry& section) {
    const Entry& last = section.children.empty() ? section : section.children.back();
    const std::size_t end = line_end(text, last.span.end);
    std::size_t below = end;
    while (next_mark(text, below) == '#') below = line_end(text, below);
    return next_mark(text, below) == '\n' ? below : end;
}

}  // namespace

std::vector<Mention> find_mentions(const Layout& layout, const KeyPath& path) {
    std::vector<Mention> mentions;
    gather_mentions(layout, nullptr, path, mentions);
    return mentions;
}

const Entry* find_entry(const Layout& layout, const KeyPath& path) {
    for (const Mention& mention : find_mentions(layout, path)) {
        if (mention.entry->path.size() == path.size()) return mention.entry;
    }
    return nullptr;
}

std::size_t entry_end(const Entry& entry) {
    return entry.comma ? *entry.comma + 1 : entry.span.end;
}

bool has_own_lines(std::string_view text, const Entry& entry) {
    const bool has_stray_comma = entry.comma && *entry.comma != after_blanks(text, entry.span.end);
    return starts_line(text, entry.span.begin) && !has_stray_comma &&
           ends_line(text, entry_end(entry));
}

Span commented_lines(std::string_view text, const Entry& entry) {
    std::size_t begin = line_begin(text, entry.span.begin);
    while (begin > 0) {
        // A row of a map starts with `#` too, but is not in the gap.
        const std::size_t above = line_begin(text, begin - 1);
        if (above < entry.gap_begin || next_mark(text, above) != '#') break;
        begin = above;
    }
    const bool is_section = entry.shape == Entry::Shape::section;
    return {begin, is_section ? section_end(text, entry) : line_end(text, entry_end(entry))};
}

}  // namespace sortie::edit
