#pragma once

#include <string>

#include "formats/edit/key_path.hpp"
#include "formats/encoding.hpp"

// Edits of one file's text, by path. They trust that the edit makes sense and that the path is
// spelt as in the file, and leave it to the caller to check the result.

namespace sortie::formats::edit {

struct Document {
    std::string text;  ///< TOML that is empty or ends in a line break.
    Encoding encoding = Encoding::utf8;
};

/// Adds a key that is not there yet, or an item before the one that has this index.
void insert_value(Document& document, const KeyPath& path, const Node& value);

/// Turns the `old` value at the path into the `wanted` one, leaving alone what they share.
void update_value(Document& document, const KeyPath& path, const Node& old, const Node& wanted);

/// A table or list that nothing else mentions goes too.
void remove_mentions(Document& document, const KeyPath& path);

/// What held the value stays, unless it is a top-level table with no header of its own.
void remove_value(Document& document, const KeyPath& path);

void rename_key(Document& document, const KeyPath& path, const std::string& key);
void duplicate_key(Document& document, const KeyPath& path, const std::string& key);
void move_in_list(Document& document, const KeyPath& list, std::size_t from, std::size_t to);

}  // namespace sortie::formats::edit
