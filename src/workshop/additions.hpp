#pragma once

#include "formats/edit/draft.hpp"
#include "workshop/values.hpp"

// Adding to a pack. Each of these returns the path of what it added.

namespace sortie::workshop {

/// A value to start from for the form at `path`: with all that it requires, and as near to valid as
/// the pack allows.
Node starting_value(const Node& root, const KeyPath& path);

/// `stem`, or `stem-2` and so on if the catalogue has that.
std::string free_id(const Node& root, const std::string& catalogue, const std::string& stem);

/// A new entry of a catalogue such as `units`, or a new last item of a list. It takes the `given`
/// keys in place of their starting values.
Result<KeyPath> add_to(formats::Draft& draft, const KeyPath& owner, const Node& given = {});

/// A copy of an entry or of a list's item, right after it and with an id of its own.
Result<KeyPath> duplicate(formats::Draft& draft, const KeyPath& original);

/// A check with these steps that plays the board at `encounter`.
Result<KeyPath> add_check(formats::Draft& draft, const std::string& encounter, std::uint64_t seed,
                          const std::string& steps);

}  // namespace sortie::workshop
