#pragma once

#include <vector>

#include "editor/model/values.hpp"

// What a new value of a pack starts as.

namespace sortie::editor::model {

/// A value for the form at `path`, with all that it requires. A reference with nothing to name is
/// left empty.
Node starting_value(const Node& root, const KeyPath& path);

/// What else a word, a number, a cell or a point could be, with the likeliest first.
std::vector<Node> other_values(const Node& root, const KeyPath& path);

/// One that no tile has, and that a map does not use already.
std::string free_letter(const Node& root);

/// An id for a new piece or objective of this list.
std::string free_part_id(const Node& root, const KeyPath& list, const Node& item);

}  // namespace sortie::editor::model
