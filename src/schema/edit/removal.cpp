#include "schema/edit/brackets.hpp"
#include "schema/edit/text_edits.hpp"

namespace sortie::edit {
namespace {

/// Its lines and comments, and the blank lines on one side.
Span section_removal(std::string_view text, const Entry& section) {
    Span span = commented_lines(text, section);
    if (span.begin == 0) {
        while (span.end < text.size() && next_mark(text, span.end) == '\n')
            span.end = line_end(text, span.end);
    } else if (next_mark(text, span.end) == '\n') {
        while (follows_blank_line(text, span.begin)) span.begin = line_begin(text, span.begin - 1);
    }
    return span;
}

/// A comment above a plain key may be about the next keys too, so it stays.
Span lines_to_remove(std::string_view text, const Entry& entry, std::size_t depth) {
    if (entry.shape == Entry::Shape::section) return section_removal(text, entry);
    const bool is_table = entry.shape == Entry::Shape::inline_table || entry.path.size() > depth;
    Span lines = commented_lines(text, entry);
    if (!is_table || depth > 2) lines.begin = line_begin(text, entry.span.begin);
    return lines;
}

}  // namespace

void remove_mentions(std::string& text, const KeyPath& path) {
    Layout layout = scan_layout(text);
    std::vector<Mention> mentions = find_mentions(layout, path);
    // From the last, so that the places of the others hold.
    for (std::size_t left = mentions.size(); left > 0; --left) {
        const Mention mention = mentions[left - 1];
        if (mention.is_in_brackets()) {
            remove_item(text, *mention.parent, mention.index());
            if (left == 1) break;
            // The commas and the closing bracket have moved.
            layout = scan_layout(text);
            mentions = find_mentions(layout, path);
        } else {
            const Span lines = lines_to_remove(text, *mention.entry, path.size());
            text.erase(lines.begin, lines.end - lines.begin);
        }
    }
}

void remove_value(std::string& text, const KeyPath& path) {
    remove_mentions(text, path);
    const bool is_item = std::holds_alternative<std::size_t>(path.back());
    if (path.size() <= 2 && !is_item) return;
    const KeyPath outer = parent_path(path);
    if (find_mentions(scan_layout(text), outer).empty())
        insert_value(text, outer, Node::of(is_item ? Node::Type::list : Node::Type::table));
}

}  // namespace sortie::edit
