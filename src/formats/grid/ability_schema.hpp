#pragma once

#include "formats/codecs.hpp"
#include "rules/grid/ability.hpp"

namespace sortie::formats {

/// In the short form or with `effects`. `units` are those that an effect may summon.
Table<grid::Ability> ability_fields(const Codec<UnitId>& units);

}  // namespace sortie::formats
