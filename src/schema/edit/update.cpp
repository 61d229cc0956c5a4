#include <algorithm>

#include "schema/edit/layout.hpp"
#include "schema/edit/origins.hpp"
#include "schema/edit/quoting.hpp"
#include "schema/edit/text_edits.hpp"
#include "schema/edit/toml_writer.hpp"
#include "schema/edit/trees.hpp"

namespace sortie::edit {
namespace {

void update_table(std::string& text, const KeyPath& path, const Node& old, const Node& wanted) {
    // Keys are added before any is removed, as a table of dotted keys goes with its last.
    for (std::size_t index = 0; index < wanted.children.size(); ++index) {
        const Node& value = wanted.children[index];
        if (const Node* before = find_near(old, value.key, index)) {
            update_value(text, path / before->key, *before, value);
        } else {
            insert_value(text, path / value.key, value);
        }
    }
    for (std::size_t index = 0; index < old.children.size(); ++index) {
        const std::string& key = old.children[index].key;
        if (find_near(wanted, key, index) == nullptr) remove_value(text, path / key);
    }
}

void update_list(std::string& text, const KeyPath& path, const Node& old, const Node& wanted) {
    const Origins origins = find_origins(
        old.children.size(), wanted.children.size(), [&](std::size_t from, std::size_t to) {
            return same_value(old.children[from], wanted.children[to]);
        });
    std::size_t next_old = 0;
    for (std::size_t index = 0; index < origins.size(); ++index) {
        const KeyPath item = path / index;
        if (!origins[index]) {
            insert_value(text, item, wanted.children[index]);
            continue;
        }
        for (; next_old < *origins[index]; ++next_old) remove_value(text, item);
        update_value(text, item, old.children[next_old++], wanted.children[index]);
    }
    for (; next_old < old.children.size(); ++next_old) remove_value(text, path / origins.size());
}

/// A `[[list]]` can hold only tables.
bool can_hold_items(const std::string& text, const KeyPath& path, const Node& list) {
    return std::all_of(list.children.begin(), list.children.end(),
                       [](const Node& item) { return item.type == Node::Type::table; }) ||
           find_entry(scan_layout(text), path) != nullptr;
}

void replace_value(std::string& text, const KeyPath& path, const Node& old, const Node& wanted) {
    const Layout layout = scan_layout(text);
    const Entry* entry = find_entry(layout, path);
    if (entry == nullptr || entry->shape == Entry::Shape::section) {
        remove_mentions(text, path);
        return insert_value(text, path, wanted);
    }
    const bool keeps_quotes = old.type == Node::Type::text && wanted.type == Node::Type::text;
    const std::string written = keeps_quotes
                                    ? requoted_text(wanted.text, old.text, entry->value.of(text))
                                    : value_text(wanted, indent_at(text, entry->span.begin));
    apply_splices(text, {{entry->value, written}});
}

}  // namespace

void update_value(std::string& text, const KeyPath& path, const Node& old, const Node& wanted) {
    if (same_value(old, wanted)) return;
    const auto both_are = [&](Node::Type type) { return old.type == type && wanted.type == type; };
    if (both_are(Node::Type::table)) {
        update_table(text, path, old, wanted);
    } else if (both_are(Node::Type::list) && can_hold_items(text, path, wanted)) {
        update_list(text, path, old, wanted);
    } else {
        replace_value(text, path, old, wanted);
    }
}

}  // namespace sortie::edit
