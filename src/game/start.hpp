#pragma once

#include <variant>

#include "formats/files.hpp"
#include "formats/media/watcher.hpp"
#include "storage/saved_games.hpp"

namespace sortie::game {

/// A pack on disk, which is played as a game of its own and followed as it is edited.
struct OwnGame {
    formats::PackWatcher watcher;
    formats::Pack pack;  ///< What the watcher last read without a fault.

    /// Nothing for a shipped pack, or for one that cannot be read.
    static std::optional<OwnGame> at(const std::string& path) {
        formats::PackWatcher watcher(path);
        auto read = watcher.read();
        if (!read) return std::nullopt;
        return OwnGame{std::move(watcher), std::move(*read)};
    }
};

/// The store of the pack on disk, or else that of the shipped games.
inline storage::SavedGames saves_of(const std::optional<OwnGame>& own) {
    return own ? storage::SavedGames(formats::data_folder(), own->watcher.path(), own->pack)
               : storage::SavedGames(formats::data_folder());
}

struct TitleStart {};

struct LessonStart {
    formats::Pack pack;
    std::size_t index = 0;
};

/// What the window opens at.
using Start = std::variant<TitleStart, storage::OpenGame, LessonStart>;

}  // namespace sortie::game
