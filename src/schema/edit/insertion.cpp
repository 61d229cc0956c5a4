#include <algorithm>

#include "schema/edit/brackets.hpp"
#include "schema/edit/quoting.hpp"
#include "schema/edit/sections.hpp"
#include "schema/edit/text_edits.hpp"
#include "schema/edit/toml_writer.hpp"

namespace sortie::edit {
namespace {

SectionStyle style_like(const std::string& text, const Entry& section) {
    const Entry& key = section.children.empty() ? section : section.children.front();
    if (section.path.empty()) return {"", ""};
    return {indent_at(text, section.span.begin), indent_at(text, key.span.begin)};
}

/// The keys that an entry writes among the first `depth` of its path, as it writes them.
std::string written_keys(std::string_view text, const Entry& entry, std::size_t depth) {
    Span keys;
    for (std::size_t index = 0; index < depth; ++index) {
        if (entry.keys[index].end == 0) continue;
        if (keys.end == 0) keys.begin = entry.keys[index].begin;
        keys.end = entry.keys[index].end;
    }
    return keys.of(text);
}

void add_pair(std::string& text, const Entry& parent, std::size_t index, const std::string& key,
              const Node& value) {
    const Entry& above = index > 0 ? parent.children[index - 1] : parent;
    const std::string indent = indent_at(text, above.span.begin);
    const std::string pair = key + " = " + value_text(value, indent);
    if (parent.shape == Entry::Shape::section) {
        text.insert(line_end(text, above.span.end), indent + pair + "\n");
    } else {
        insert_item(text, parent, index, pair);
    }
}

/// A top-level table, or an entry of one.
void add_section(std::string& text, const Layout& layout, const KeyPath& path,
                 const std::string& key, const Node& table) {
    if (path.size() == 1) {
        const std::string lines = catalogue_text(key, table, style_like(text, layout.back()));
        return apply_splices(text, {insertion_at_end(text, lines)});
    }
    const Mention last = find_mentions(layout, parent_path(path)).back();
    const bool has_header = last.parent == nullptr;
    const std::string lines =
        section_text("[" + written_keys(text, *last.entry, 1) + "." + key + "]", table,
                     style_like(text, has_header ? *last.entry : layout.back()));
    apply_splices(text, {has_header ? insertion_after(text, *last.entry, lines)
                                    : insertion_at_end(text, lines)});
}

/// For a table with neither a header nor braces: one more dotted key, or else a header for it.
void add_to_implied_table(std::string& text, const std::vector<Mention>& mentions,
                          std::size_t depth, const Node& value) {
    const auto mention = std::find_if(mentions.rbegin(), mentions.rend(),
                                      [](const Mention& each) { return each.parent != nullptr; });
    if (mention != mentions.rend()) {
        const std::string key =
            written_keys(text, *mention->entry, depth) + "." + key_text(value.key);
        return add_pair(text, *mention->parent, mention->index() + 1, key, value);
    }
    const Entry& first = *mentions.front().entry;
    Node table = Node::of(Node::Type::table);
    table.children.push_back(value);
    const std::string lines =
        section_text("[" + written_keys(text, first, depth) + "]", table, style_like(text, first));
    apply_splices(text, {insertion_before(text, first, lines)});
}

void add_key(std::string& text, const Layout& layout, const KeyPath& path, Node value) {
    value.key = std::get<std::string>(path.back());
    const KeyPath outer = parent_path(path);
    const std::vector<Mention> mentions = find_mentions(layout, outer);
    if (mentions.empty()) {
        Node table = Node::of(Node::Type::table);
        table.children.push_back(std::move(value));
        return add_key(text, layout, outer, std::move(table));
    }
    const std::string key = key_text(value.key);
    const Entry* parent = find_entry(layout, outer);
    const bool is_in_braces = parent != nullptr && parent->shape != Entry::Shape::section;
    if (value.type == Node::Type::table && path.size() <= 2 && !is_in_braces) {
        add_section(text, layout, path, key, value);
    } else if (parent == nullptr) {
        add_to_implied_table(text, mentions, outer.size(), value);
    } else if (outer.empty() && parent->children.empty()) {
        const std::string line = key + " = " + value_text(value, "") + "\n";
        if (layout.size() > 1)
            return apply_splices(text, {insertion_before(text, layout[1], line)});
        text += line;
    } else {
        add_pair(text, *parent, parent->children.size(), key, value);
    }
}

void add_item(std::string& text, const Layout& layout, const KeyPath& path, const Node& value) {
    const KeyPath outer = parent_path(path);
    const std::size_t index = std::get<std::size_t>(path.back());
    if (const Entry* list = find_entry(layout, outer)) {
        const std::string indent = indent_for_item(text, *list, index);
        return insert_item(text, *list, index, value_text(value, indent),
                           value.type == Node::Type::table);
    }
    const std::vector<Mention> sections = find_mentions(layout, outer);
    const Entry& first = *sections.front().entry;
    const std::string lines = section_text(first.span.of(text), value, style_like(text, first));
    const Entry* next = find_entry(layout, path);
    apply_splices(text, {next != nullptr ? insertion_before(text, *next, lines)
                                         : insertion_after(text, *sections.back().entry, lines)});
}

}  // namespace

void insert_value(std::string& text, const KeyPath& path, const Node& value) {
    const Layout layout = scan_layout(text);
    if (std::holds_alternative<std::string>(path.back())) return add_key(text, layout, path, value);
    add_item(text, layout, path, value);
}

}  // namespace sortie::edit
