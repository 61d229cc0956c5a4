#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>

#include <nlohmann/json.hpp>

#include "schema/node.hpp"

// A checksum of a JSON object's keys and values, so that spacing and line ends may change and
// nothing else may. It detects damage. It is no defence against someone who means to cheat.

namespace sortie {

/// Adds `checksum` to the object. On failure, why the object is past the limits for reading it.
/// Its empty list `log` counts as holding items with these `checksum_of`s.
[[nodiscard]] std::optional<std::string> add_checksum(Json& object,
                                                      std::span<const std::uint64_t> log = {});

std::uint64_t checksum_of(const Json& item);

bool has_valid_checksum(const Node& object);

}  // namespace sortie
