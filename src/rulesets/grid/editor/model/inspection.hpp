#pragma once

#include "editor/model/board_layout.hpp"
#include "editor/model/reasons.hpp"
#include "rulesets/grid/ruleset.hpp"

namespace sortie::editor::model {

/// Nothing if the path has no board, or its map cannot be read.
std::optional<BoardLayout<grid::Rules>> grid_layout(const PackReading& reading,
                                                    const KeyPath& board);

/// For the enemies' last turn in the battle.
Reasons reasons_for(const Match<grid::Rules>& match);

}  // namespace sortie::editor::model
