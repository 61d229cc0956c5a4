#pragma once

#include "editor/draft/draft.hpp"
#include "editor/model/values.hpp"

// A clip is what was copied: a table as a pack would have it, which goes on the clipboard as TOML.

namespace sortie::editor::model {

/// `{ units = { ram = … } }` for an entry, and `{ effects = [ … ] }` for an item of a list.
std::optional<Node> clip_of(const Node& root, const KeyPath& path);

/// Adds the clip's entries to the pack, or its items to the nearest such list in or around the
/// selection. Any id that is taken gets a number. Returns the path of the last.
Result<KeyPath> paste(Draft& draft, const Node& clip, const KeyPath& selection);

}  // namespace sortie::editor::model
