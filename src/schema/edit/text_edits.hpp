#pragma once

#include <string>

#include "schema/edit/key_path.hpp"

// Edits of one file's text, by path. The text is TOML that is empty or ends in a line break. They
// trust that the edit makes sense and that the path is spelt as in the file, and leave it to the
// caller to check the result.

namespace sortie::edit {

/// Adds a key that is not there yet, or an item before the one that has this index.
void insert_value(std::string& text, const KeyPath& path, const Node& value);

/// Turns the `old` value at the path into the `wanted` one, leaving alone what they share.
void update_value(std::string& text, const KeyPath& path, const Node& old, const Node& wanted);

/// A table or list that nothing else mentions goes too.
void remove_mentions(std::string& text, const KeyPath& path);

/// What held the value stays, unless it is a top-level table with no header of its own.
void remove_value(std::string& text, const KeyPath& path);

void rename_key(std::string& text, const KeyPath& path, const std::string& key);
void duplicate_key(std::string& text, const KeyPath& path, const std::string& key);
void move_in_list(std::string& text, const KeyPath& list, std::size_t from, std::size_t to);

}  // namespace sortie::edit
