#pragma once

#include <optional>
#include <string>

#include "formats/json.hpp"
#include "formats/node.hpp"

// A checksum of a JSON object's keys and values, so that spacing and line ends may change and
// nothing else may. It detects damage. It is no defence against someone who means to cheat.

namespace sortie::formats {

/// Adds `checksum` to the object. On failure, why the object is past the limits for reading it.
[[nodiscard]] std::optional<std::string> seal(Json& object);

bool is_sealed(const Node& object);

}  // namespace sortie::formats
