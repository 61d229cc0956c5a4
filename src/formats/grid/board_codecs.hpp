#pragma once

#include "formats/codecs.hpp"
#include "rules/grid/content.hpp"

namespace sortie::formats {

inline Codec<grid::AbilityId> ability_reference(const grid::Content& content) {
    return reference<grid::AbilityId>(Names("ability").add(content.abilities));
}
inline Codec<UnitId> unit_reference(const grid::Content& content) {
    return reference<UnitId>(Names("unit").add(content.units));
}

Codec<grid::Cell> cell_name();

/// A cell, a block such as `a1:c3`, or a list of those. Left out when empty.
Codec<grid::CellSet> cell_set();

/// Rows of `terrain_symbols`.
Codec<grid::Board> board_map();

}  // namespace sortie::formats
