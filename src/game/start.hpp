#pragma once

#include <variant>

#include "formats/media/watcher.hpp"
#include "storage/saved_games.hpp"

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

/// What the window opens at.
using Start = std::variant<TitleStart, storage::OpenGame, LessonStart>;

}  // namespace sortie::game
