#pragma once

#include <variant>

#include "engine/pack_watcher.hpp"
#include "storage/files.hpp"
#include "storage/saves/saved_games.hpp"

namespace sortie {

/// A pack on disk, which is played as a game of its own and followed as it is edited.
struct OwnGame {
    PackWatcher watcher;
    Pack pack;  ///< What the watcher last read without a fault.

    /// Nothing for a shipped pack, or for one that cannot be read.
    static std::optional<OwnGame> at(const std::optional<std::string>& path) {
        if (!path) return std::nullopt;
        PackWatcher watcher(*path);
        auto read = watcher.read();
        if (!read) return std::nullopt;
        return OwnGame{std::move(watcher), std::move(*read)};
    }
};

/// The store of the pack on disk, or else that of the shipped games.
inline SavedGames saves_of(const std::optional<OwnGame>& own) {
    return own ? SavedGames(data_folder(), own->watcher.path(), own->pack)
               : SavedGames(data_folder());
}

/// Lists a pack on disk among the player's own, on the title screen.
inline void remember_pack(const std::string& path) {
    if (const auto own = OwnGame::at(path))
        static_cast<void>(find_home(data_folder(), own->watcher.path(), own->pack).make());
}

struct TitleStart {};

struct LessonStart {
    Pack pack;
    std::size_t index = 0;
};

struct LaunchOptions {
    std::string battle_file = {};  ///< For the battles that the player opens, if it is not empty.
    std::string language = {};     ///< In place of the setting, if it is not empty.
};

/// What the window opens at.
using Start = std::variant<TitleStart, OpenGame, LessonStart>;

}  // namespace sortie
