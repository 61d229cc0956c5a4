#pragma once

#include <functional>
#include <vector>

#include "editor/model/values.hpp"
#include "engine/pack_outline.hpp"

// What the editor asks of a pack's values and their forms.

namespace sortie::editor::model {

/// The first catalogue that a reference draws on, or null.
const Form* catalogue_of(const Node& root, const Form& reference);
/// The pack's entry that a reference with this value leads to, or an empty path.
KeyPath entry_named(const Node& root, const Form& reference, const std::string& id);
/// What a reference can be: its own words, and then the pack's ids.
std::vector<std::string> choices_for(const Node& root, const Form& reference);

/// Every reference to a catalogue's entry, such as `units.ram`, and every expression that names it.
std::vector<KeyPath> uses_of(const Node& root, const KeyPath& entry);

/// For each fault, the value that is written at its place.
std::vector<KeyPath> paths_at(const Node& root, const Faults& faults);

/// Whether the field applies in this table, by the key that decides it.
bool applies_in(const Form& field, const Node* table);

/// Whether the path is that of an encounter, or of something else with a map or an arena.
bool is_board(const Node& root, const KeyPath& path);

}  // namespace sortie::editor::model
