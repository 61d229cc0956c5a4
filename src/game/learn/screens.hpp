#pragma once

#include <memory>

#include "api/puzzle.hpp"
#include "game/battle/battle_session.hpp"

namespace sortie::game {

/// Offers the lessons of the host's packs.
std::unique_ptr<Screen> lessons_screen(Host& host);
std::unique_ptr<Screen> lesson_screen(Host& host, const formats::Pack& pack, std::size_t index);

/// Offers the puzzle of the day and one of each grade, from the host's first grid pack. It opens
/// the `linked` one as soon as that is found.
std::unique_ptr<Screen> puzzles_screen(Host& host,
                                       const std::optional<api::PuzzleChoice>& linked = {});

/// For a single push battle: a puzzle's, if it is one of the host's puzzles.
std::unique_ptr<BattleSession<grid::Rules>> grid_session(Host& host,
                                                         const Match<grid::Rules>& match);

}  // namespace sortie::game
