#pragma once

#include "rulesets/grid/rules/content.hpp"
#include "schema/codecs.hpp"

namespace sortie::grid {

inline Codec<AbilityId> ability_reference(const Content& content) {
    return reference<AbilityId>(Names("ability").add(content.abilities));
}
inline Codec<UnitId> unit_reference(const Content& content) {
    return reference<UnitId>(Names("unit").add(content.units));
}

Codec<Cell> cell_name();

/// A cell, a block such as `a1:c3`, or a list of those. Left out when empty.
Codec<CellSet> cell_set();

/// Rows of `terrain_symbols` and of the tiles' letters. The content must outlive it.
Codec<Board> board_map(const Content& content);

}  // namespace sortie::grid
