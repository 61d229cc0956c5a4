#pragma once

#include "rulesets/grid/puzzles.hpp"
#include "view/battle/battle_session.hpp"

namespace sortie::grid {

std::unique_ptr<Screen> battle_screen(Host& host, std::unique_ptr<BattleSession<Rules>> session);

/// Offers the puzzle of the day and one of each grade, from the host's first grid pack. It opens
/// the `linked` one as soon as that is found.
std::unique_ptr<Screen> puzzles_screen(Host& host, const std::optional<PuzzleChoice>& linked = {});

/// For a single battle: a puzzle's, if it is one of the host's puzzles.
std::unique_ptr<BattleSession<Rules>> grid_session(Host& host, const Match<Rules>& match);

}  // namespace sortie::grid
