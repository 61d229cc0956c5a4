#pragma once

#include <nlohmann/json.hpp>

#include "run/rules/journey.hpp"
#include "schema/node.hpp"

// A run as programs are told of it.

namespace sortie::run {

/// With the present region's map, and all that is on offer.
Json run_json(const World& world, const Journey& journey);

/// Covers all of the journey.
std::uint64_t hash(const World& world, const Journey& journey);

}  // namespace sortie::run
