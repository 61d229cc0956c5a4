#pragma once

#include "rulesets/grid/rules/ability.hpp"
#include "schema/codecs.hpp"

namespace sortie::grid {

/// In the short form or with `effects`. `units` are those that an effect may summon.
Table<Ability> ability_fields(const Codec<UnitId>& units);

}  // namespace sortie::grid
