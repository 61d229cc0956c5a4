#pragma once

#include "formats/fields.hpp"
#include "rules/grid/board.hpp"

namespace sortie::formats {

Kind<grid::Cell> cell_name();

/// Rows of `.`, `#` and `O`.
Kind<grid::Board> board_map();

}  // namespace sortie::formats
