#pragma once

#include <variant>

#include "api/game.hpp"
#include "api/puzzle.hpp"

namespace sortie::game {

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
