#pragma once

#include "editor/model/board_layout.hpp"
#include "editor/model/reasons.hpp"
#include "rulesets/gridless/ruleset.hpp"

namespace sortie::editor::model {

/// Nothing if the path has no board, or its size cannot be read.
std::optional<BoardLayout<gridless::Rules>> gridless_layout(const PackReading& reading,
                                                            const KeyPath& board);

/// For the enemies' last turn in the battle.
Reasons reasons_for(const Match<gridless::Rules>& match);

}  // namespace sortie::editor::model
