#pragma once

#include <variant>

#include "api/game.hpp"
#include "api/puzzle.hpp"
#include "formats/media/watcher.hpp"

namespace sortie::game {

/// A pack on disk, which is played as a game of its own and followed as it is edited.
struct OwnGame {
    formats::PackWatcher watcher;
    formats::Pack pack;  ///< What the watcher last read without a fault.
};

struct TitleStart {};

struct LessonStart {
    formats::Pack pack;
    std::size_t index = 0;
};

struct PuzzleStart {
    formats::Pack pack;
    api::PuzzleChoice choice;
    ai::Puzzle puzzle;
};

/// What the window opens at.
using Start = std::variant<TitleStart, api::Game, LessonStart, PuzzleStart>;

}  // namespace sortie::game
