#pragma once

#include <optional>
#include <string>
#include <string_view>

#include <nlohmann/json.hpp>

#include "schema/node.hpp"

// The pack format, written out from the field tables.

namespace sortie {

/// JSON Schema (draft 7) for any one file of a pack. Without a `ruleset`, it goes by the file's own
/// `ruleset` key, and takes either where the file has none. It has the plain spelling of each key
/// and value, and does not know how they must fit together.
Json json_schema(std::optional<std::string_view> ruleset);

/// `docs/reference.md`.
std::string reference_page();

}  // namespace sortie
