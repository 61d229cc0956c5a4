#include "schema/edit/brackets.hpp"

#include <algorithm>

#include "schema/edit/toml_writer.hpp"

namespace sortie::edit {
namespace {

Span inside_of(const Entry& parent) { return {parent.value.begin + 1, parent.value.end - 1}; }

void insert_only_item(std::string& text, const Entry& parent, const std::string& item,
                      bool wants_line) {
    const Span inside = inside_of(parent);
    const std::string line = indent_for_item(text, parent, 0) + item + ",\n";
    if (starts_line(text, inside.end)) {
        text.insert(line_begin(text, inside.end), line);
    } else if (wants_line) {
        apply_splices(text, {{inside, "\n" + line + indent_at(text, parent.span.begin)}});
    } else {
        const bool is_padded = parent.shape == Entry::Shape::inline_table;
        apply_splices(text, {{inside, is_padded ? " " + item + " " : item}});
    }
}

/// What parts a new item from a neighbour that shares its line with something.
std::string item_separator(std::string_view text, const Entry& parent, const Entry& neighbour) {
    if (starts_line(text, neighbour.span.begin) && parent.shape == Entry::Shape::list)
        return ",\n" + indent_at(text, neighbour.span.begin);
    const auto& items = parent.children;
    const bool is_tight = items.size() > 1 && items[0].span.end + 1 == items[1].span.begin;
    return is_tight ? "," : ", ";
}

/// What to remove for an item that shares a line: itself, and the blanks on one side.
std::vector<Splice> shared_line_removal(std::string_view text, const Entry& parent,
                                        const Entry& item) {
    const bool has_near_comma = item.comma == after_blanks(text, item.span.end);
    Span span{item.span.begin, has_near_comma ? entry_end(item) : item.span.end};
    if (&item != &parent.children.back() && has_near_comma && !ends_line(text, span.end)) {
        span.end = after_blanks(text, span.end);
    } else if (!starts_line(text, span.begin)) {
        span.begin = before_blanks(text, span.begin);
    }
    if (!item.comma || has_near_comma) return {{span, ""}};
    return {{span, ""}, {{*item.comma, *item.comma + 1}, ""}};
}

/// The comment lines above an item, and what follows it on its last line.
std::pair<Span, Span> comments_around(std::string_view text, const Entry& item) {
    const Span lines = commented_lines(text, item);
    return {{lines.begin, line_begin(text, item.span.begin)}, {entry_end(item), lines.end}};
}

}  // namespace

std::string indent_for_item(std::string_view text, const Entry& parent, std::size_t index) {
    const auto& items = parent.children;
    if (items.empty()) return indent_at(text, parent.span.begin) + std::string(item_indent);
    return indent_at(text, items[std::min(index, items.size() - 1)].span.begin);
}

void insert_item(std::string& text, const Entry& parent, std::size_t index, const std::string& item,
                 bool wants_line) {
    const auto& items = parent.children;
    if (items.empty()) return insert_only_item(text, parent, item, wants_line);
    const bool is_last = index >= items.size();
    const Entry& neighbour = is_last ? items.back() : items[index];
    if (!has_own_lines(text, neighbour)) {
        const std::string separator = item_separator(text, parent, neighbour);
        text.insert(is_last ? neighbour.span.end : neighbour.span.begin,
                    is_last ? separator + item : item + separator);
        return;
    }
    const Span lines = commented_lines(text, neighbour);
    const bool ends_bare = is_last && !neighbour.comma;
    text.insert(is_last ? lines.end : lines.begin,
                indent_at(text, neighbour.span.begin) + item + (ends_bare ? "\n" : ",\n"));
    if (ends_bare) text.insert(neighbour.span.end, ",");
}

void remove_item(std::string& text, const Entry& parent, std::size_t index) {
    const Entry& item = parent.children[index];
    std::vector<Splice> splices;
    if (has_own_lines(text, item)) {
        splices.push_back(
            {{line_begin(text, item.span.begin), line_end(text, entry_end(item))}, ""});
    } else {
        splices = shared_line_removal(text, parent, item);
    }
    if (const auto comma = index > 0 ? parent.children[index - 1].comma : std::nullopt;
        comma && !item.comma) {
        splices.push_back({{*comma, *comma + 1}, ""});
    }
    const std::size_t old_size = text.size();
    apply_splices(text, std::move(splices));

    Span inside = inside_of(parent);
    inside.end -= old_size - text.size();
    if (text.find_first_not_of(" \t\n", inside.begin) == inside.end)
        apply_splices(text, {{inside, ""}});
}

void move_item(std::string& text, const Entry& list, std::size_t from, std::size_t to) {
    const auto& items = list.children;
    const std::size_t first = std::min(from, to);
    const std::size_t last = std::max(from, to);
    bool takes_comments = true;
    for (std::size_t index = first; index <= last; ++index)
        takes_comments = takes_comments && has_own_lines(text, items[index]);

    // Each place keeps its indent and comma, and takes another item.
    std::vector<Splice> splices;
    for (std::size_t index = first; index <= last; ++index) {
        const std::size_t shifted = from < to ? index + 1 : index - 1;
        const Entry& source = items[index == to ? from : shifted];
        const auto [above, after] = comments_around(text, items[index]);
        const auto [source_above, source_after] = comments_around(text, source);
        if (takes_comments) splices.push_back({above, source_above.of(text)});
        splices.push_back({items[index].span, source.span.of(text)});
        if (takes_comments) splices.push_back({after, source_after.of(text)});
    }
    apply_splices(text, std::move(splices));
}

}  // namespace sortie::edit
