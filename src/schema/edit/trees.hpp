#pragma once

#include <optional>
#include <string>

#include "schema/edit/key_path.hpp"

// Trees of values, apart from how they are written.

namespace sortie::edit {

/// As much of the path as the tree has, with each key as the tree spells it.
KeyPath existing_part(const Node& root, const KeyPath& path);

/// The node, which must exist.
Node& node_at(Node& root, const KeyPath& path);

/// Like `find_child`, but it tries near `index` first, so that pairing off two large and much
/// alike tables takes linear time.
const Node* find_near(const Node& table, const std::string& key, std::size_t index);

/// Whatever the order and letter case of keys, and the spelling of numbers.
bool same_value(const Node& left, const Node& right);

/// Creates what is missing on the way. On failure, why the path leads nowhere.
std::optional<std::string> set_in_tree(Node& root, const KeyPath& path, Node value);

}  // namespace sortie::edit
