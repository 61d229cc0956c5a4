#pragma once

#include "rulesets/gridless/rules/scenario.hpp"
#include "schema/fields.hpp"

namespace sortie::gridless {

/// An encounter's `terrain`. A feature that is at fault is read as one that is in nobody's way.
Codec<std::vector<Feature>> terrain_list();

}  // namespace sortie::gridless
