#pragma once

#include <functional>
#include <string>

#include "schema/edit/key_path.hpp"
#include "schema/form.hpp"

// A pack's values beside their forms. The paths here spell a field as its table does, and an id as
// the pack does, so they can be compared.

namespace sortie {

/// That of the ruleset which the pack names.
const Form& form_of_pack(const Node& root);
/// Null if the format has no such value.
const Form* form_at(const Node& root, const KeyPath& path);

/// Visits every value, each before its parts. One with an unknown key has no form.
void walk(const Node& root,
          const std::function<void(const KeyPath&, const Node&, const Form*)>& visit);

/// A field's default in this table, as TOML, or empty.
std::string usual_in(const Form& field, const Node* table);

}  // namespace sortie
