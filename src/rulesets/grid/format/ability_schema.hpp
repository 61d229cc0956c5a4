#pragma once

#include "rulesets/grid/format/dialect.hpp"

namespace sortie::grid {

/// Each in the short form or with `effects`.
Codec<std::vector<Ability>> ability_catalogue(const PackNames& names);

}  // namespace sortie::grid
