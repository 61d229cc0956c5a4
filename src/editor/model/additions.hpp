#pragma once

#include "editor/draft/draft.hpp"
#include "editor/model/values.hpp"

// Adding to a pack. Each of these returns the path of what it added.

namespace sortie::editor::model {

/// `stem`, or `stem-2` and so on if the catalogue has that.
std::string free_id(const Node& root, const KeyPath& catalogue, const std::string& stem);

/// Whether the editor offers to add to this value, which is null if it is not written.
bool can_add_to(const Form& form, const Node* node);

/// A new entry of a catalogue such as `units`, a new last item of a list, or a value that is not
/// written yet. A valid pack stays valid: it gains whatever else that takes, or this fails and says
/// why. `given` keys are the designer's own choice, so with any it is written as it is.
Result<KeyPath> add_to(Draft& draft, const KeyPath& owner, const Node& given = {});

/// As `Draft::set`, but it also erases the keys beside it that apply only with another value, such
/// as the `damage` of an effect that is no longer a hit.
std::optional<Error> change(Draft& draft, const KeyPath& path, const Node& value);

/// A copy of an entry or of a list's item, right after it and with an id of its own.
Result<KeyPath> duplicate(Draft& draft, const KeyPath& original);

/// Adds a table from elsewhere to a catalogue or a list. It keeps its id, and a tile its letter,
/// unless that is taken.
Result<KeyPath> add_copy(Draft& draft, const KeyPath& owner, Node copy);

/// A check with these steps that plays the board at `encounter`.
Result<KeyPath> add_check(Draft& draft, const std::string& encounter, std::uint64_t seed,
                          const std::string& steps);

}  // namespace sortie::editor::model
