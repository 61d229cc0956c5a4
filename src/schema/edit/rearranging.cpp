#include <map>

#include "schema/edit/brackets.hpp"
#include "schema/edit/quoting.hpp"
#include "schema/edit/sections.hpp"
#include "schema/edit/text_edits.hpp"

namespace sortie::edit {
namespace {

Splice respelling(const std::string& text, Span old_key, const std::string& key) {
    return {old_key, key_text(key, old_key.of(text))};
}

/// A stretch of the text, with one splice made in it.
std::string spliced_copy(std::string_view text, Span span, const Splice& splice) {
    return Span{span.begin, splice.span.begin}.of(text) + splice.with +
           Span{splice.span.end, span.end}.of(text);
}

/// The copies that go into one section or pair of braces, or else between sections.
struct Copies {
    Mention last;
    std::string text;
};

void add_copy(Copies& copies, std::string_view text, const Mention& mention, const Splice& key) {
    const Entry& entry = *mention.entry;
    const bool is_first = copies.text.empty();
    copies.last = mention;
    if (mention.is_in_brackets()) {
        copies.text += (is_first ? "" : ", ") + spliced_copy(text, entry.span, key);
        return;
    }
    if (mention.parent == nullptr && !is_first) copies.text += blank_line_above(text, entry);
    copies.text += spliced_copy(text, commented_lines(text, entry), key);
}

void move_sections(std::string& text, const KeyPath& list, std::size_t from, std::size_t to) {
    const Layout before = scan_layout(text);
    std::string lines;
    for (const Mention& mention : find_mentions(before, list / from)) {
        if (!lines.empty()) lines += blank_line_above(text, *mention.entry);
        lines += commented_lines(text, *mention.entry).of(text);
    }
    remove_mentions(text, list / from);

    const Layout after = scan_layout(text);
    const auto passed = find_mentions(after, list / (from < to ? to - 1 : to));
    apply_splices(text, {from < to ? insertion_after(text, *passed.back().entry, lines)
                                   : insertion_before(text, *passed.front().entry, lines)});
}

}  // namespace

void rename_key(std::string& text, const KeyPath& path, const std::string& key) {
    const Layout layout = scan_layout(text);
    std::vector<Splice> splices;
    for (const Mention& mention : find_mentions(layout, path))
        splices.push_back(respelling(text, mention.entry->keys[path.size() - 1], key));
    apply_splices(text, std::move(splices));
}

void duplicate_key(std::string& text, const KeyPath& path, const std::string& key) {
    const Layout layout = scan_layout(text);
    std::map<const Entry*, Copies> by_parent;
    for (const Mention& mention : find_mentions(layout, path)) {
        add_copy(by_parent[mention.parent], text, mention,
                 respelling(text, mention.entry->keys[path.size() - 1], key));
    }
    std::vector<Splice> splices;
    for (const auto& [parent, copies] : by_parent) {
        if (parent == nullptr) {
            splices.push_back(insertion_after(text, *copies.last.entry, copies.text));
        } else if (parent->shape == Entry::Shape::section) {
            const std::size_t at = line_end(text, copies.last.entry->span.end);
            splices.push_back({{at, at}, copies.text});
        } else {
            // Nothing outside a pair of braces can add to it, so these are all the copies.
            return insert_item(text, *parent, copies.last.index() + 1, copies.text);
        }
    }
    apply_splices(text, std::move(splices));
}

void move_in_list(std::string& text, const KeyPath& list, std::size_t from, std::size_t to) {
    if (from == to) return;
    const Layout layout = scan_layout(text);
    if (const Entry* brackets = find_entry(layout, list)) {
        move_item(text, *brackets, from, to);
    } else {
        move_sections(text, list, from, to);
    }
}

}  // namespace sortie::edit
