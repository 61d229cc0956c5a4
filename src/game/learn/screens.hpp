#pragma once

#include <memory>

#include "api/puzzle.hpp"
#include "game/host.hpp"

namespace sortie::game {

/// Offers the lessons of the host's packs.
std::unique_ptr<Screen> lessons_screen(Host& host);
std::unique_ptr<Screen> lesson_screen(Host& host, const formats::Pack& pack, std::size_t index);

/// Offers the puzzle of the day and one of each grade, from the host's first grid pack. It opens
/// the `linked` one as soon as that is found.
std::unique_ptr<Screen> puzzles_screen(Host& host,
                                       const std::optional<api::PuzzleChoice>& linked = {});
std::unique_ptr<Screen> puzzle_screen(Host& host, const formats::Pack& pack,
                                      const api::PuzzleChoice& choice, const ai::Puzzle& puzzle);

}  // namespace sortie::game
