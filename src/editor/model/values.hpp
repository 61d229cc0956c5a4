#pragma once

#include <algorithm>
#include <array>
#include <initializer_list>
#include <optional>
#include <string>
#include <utility>

#include "schema/edit/key_path.hpp"
#include "schema/form.hpp"

// Values to put into a pack, and reading those that are there whether or not they are valid.

namespace sortie::editor::model {

using sortie::operator/;  // NOLINT(misc-unused-using-decls): it is used as an operator.

inline bool is_within(const KeyPath& path, const KeyPath& outer) {
    return path.size() >= outer.size() && std::equal(outer.begin(), outer.end(), path.begin());
}
/// Empty for an index, or past the end.
std::string key_at(const KeyPath& path, std::size_t depth);

Node flag_value(bool is_on);
/// What was typed, as a number if TOML would take it for one. Otherwise it stays text, for the
/// validator to read or refuse.
Node typed_number(std::string_view typed);
/// Lengths are in millionths.
Node length_value(std::int64_t length);
Node pair_value(std::int64_t x, std::int64_t y);
Node list_value(std::vector<Node> items);
Node table_value(std::initializer_list<std::pair<std::string_view, Node>> entries);
/// In place of the value that the table has for `key`, or else last.
void put(Node& table, const std::string& key, Node value);
/// `toml` must be a value.
Node written_value(std::string_view toml);

/// The table's value for `key`, trimmed. Empty if it has none.
std::string text_in(const Node* table, std::string_view key);
std::optional<std::int64_t> length_in(const Node* node);
std::optional<std::array<std::int64_t, 2>> pair_in(const Node* node);
/// Of a list or a table; 0 for anything else.
inline std::size_t size_of(const Node* node) { return node != nullptr ? node->children.size() : 0; }

}  // namespace sortie::editor::model
