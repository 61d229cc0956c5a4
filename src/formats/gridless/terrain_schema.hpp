#pragma once

#include "formats/fields.hpp"
#include "rules/gridless/scenario.hpp"

namespace sortie::formats {

/// An encounter's `terrain`. A feature that is at fault is read as one that is in nobody's way.
Codec<std::vector<gridless::Feature>> terrain_list();

}  // namespace sortie::formats
