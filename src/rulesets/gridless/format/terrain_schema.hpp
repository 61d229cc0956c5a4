#pragma once

#include "rulesets/gridless/rules/scenario.hpp"
#include "schema/fields.hpp"

namespace sortie::gridless {

constexpr int max_slow_cost = 100;

/// An encounter's `terrain`. A feature that is at fault is read as one that is in nobody's way. The
/// content must outlive it.
Codec<std::vector<Feature>> terrain_list(const Content& content);

}  // namespace sortie::gridless
