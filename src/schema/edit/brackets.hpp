#pragma once

#include <string>

#include "schema/edit/layout.hpp"

// Edits between the brackets of a list or an inline table, which keep its commas right.

namespace sortie::edit {

/// The indent of the line that a new item at this index would be on.
std::string indent_for_item(std::string_view text, const Entry& parent, std::size_t index);

/// It is laid out like its neighbour. With none, `wants_line` gives it a line of its own.
void insert_item(std::string& text, const Entry& parent, std::size_t index, const std::string& item,
                 bool wants_line = false);

/// The comment at the end of its own line goes with it.
void remove_item(std::string& text, const Entry& parent, std::size_t index);

/// Where items have their own lines, their comments go with them.
void move_item(std::string& text, const Entry& list, std::size_t from, std::size_t to);

}  // namespace sortie::edit
