#pragma once

#include "formats/kinds.hpp"
#include "rules/grid/content.hpp"

namespace sortie::formats {

inline Kind<grid::AbilityId> ability_reference(const grid::Content& content) {
    return reference<grid::AbilityId>(Names("ability").add(content.abilities));
}
inline Kind<UnitId> unit_reference(const grid::Content& content) {
    return reference<UnitId>(Names("unit").add(content.units));
}

Kind<grid::Cell> cell_name();

/// A cell, a block such as `a1:c3`, or a list of those. Left out when empty.
Kind<grid::CellSet> cell_set();

/// Rows of `terrain_symbols`.
Kind<grid::Board> board_map();

}  // namespace sortie::formats
