#pragma once

#include "editor/draft/draft.hpp"
#include "editor/model/values.hpp"

namespace sortie::editor::model {

/// Gives a catalogue's entry, such as `units.ram`, another id, in every reference, expression and
/// script too.
std::optional<Error> rename_entry(Draft& draft, const KeyPath& entry, const std::string& id);

/// The same for a piece or an objective, in the steps of the checks or lesson that play it.
std::optional<Error> rename_part(Draft& draft, const KeyPath& part, const std::string& id);

/// Whether some piece, or if the list is of objectives some objective, of its board has this id.
bool is_id_taken(const Node& root, const KeyPath& list, std::string_view id);

}  // namespace sortie::editor::model
