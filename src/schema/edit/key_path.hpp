#pragma once

#include <cstddef>
#include <string>
#include <variant>
#include <vector>

#include "schema/node.hpp"

namespace sortie {

/// A table's key in any letter case, or a list's index from 0.
using Key = std::variant<std::string, std::size_t>;
using KeyPath = std::vector<Key>;

inline KeyPath operator/(KeyPath path, Key key) {
    path.push_back(std::move(key));
    return path;
}
KeyPath first_keys(const KeyPath& path, std::size_t count);
inline KeyPath parent_path(const KeyPath& path) { return first_keys(path, path.size() - 1); }

/// Null if absent. Of two keys that differ only in case, the one spelt as asked is found.
const Node* find_child(const Node& parent, const Key& key);
const Node* find_node(const Node& root, const KeyPath& path);

/// `units.ram.abilities.1`, counting from 1.
std::string path_text(const KeyPath& path);

}  // namespace sortie
