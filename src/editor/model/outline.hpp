#pragma once

#include <functional>
#include <vector>

#include "editor/model/values.hpp"

// A pack's values beside their forms. The paths here spell a field as its table does, and an id as
// the pack does, so they can be compared.

namespace sortie::editor::model {

/// That of the ruleset which the pack names.
const Form& form_of_pack(const Node& root);
/// Null if the format has no such value.
const Form* form_at(const Node& root, const KeyPath& path);

/// Visits every value, each before its parts. One with an unknown key has no form.
void walk(const Node& root,
          const std::function<void(const KeyPath&, const Node&, const Form*)>& visit);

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
/// Its default there, as TOML, or empty.
std::string usual_in(const Form& field, const Node* table);

/// Whether the path is that of an encounter, or of something else with a map or an arena.
bool is_board(const Node& root, const KeyPath& path);

}  // namespace sortie::editor::model
