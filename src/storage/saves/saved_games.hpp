#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <vector>

#include "storage/saves/slot.hpp"

namespace sortie {

/// A game, and what keeps it saved from here on.
struct OpenGame {
    Game game;
    Slot slot = {};
    std::string notice = {};  ///< What to tell whoever opened it; mostly empty.
};

/// A file in the store.
struct SavedGame {
    std::string path;
    std::chrono::nanoseconds age = {};  ///< Since it was last played.
    PackHome home = {};                 ///< Of the pack that it was played in.

    std::string name() const { return slot_name(path); }
    /// `just now`, `5 minutes ago`
    std::string age_text() const;
    Result<OpenGame> open() const;
    [[nodiscard]] std::optional<Error> remove() const;
};

/// The store: every game that is under way, each in a file of its own.
class SavedGames {
public:
    /// One that keeps nothing.
    SavedGames() = default;
    /// For the shipped games. It lists those of every pack on disk too.
    explicit SavedGames(const std::string& data_folder) : home_(PackHome{data_folder}) {}
    /// For a pack on disk alone.
    SavedGames(const std::string& data_folder, const std::string& pack_path, const Pack& pack);

    /// The one that was played last comes first.
    std::vector<SavedGame> list() const;
    /// The first of them that opens, and that passes the test.
    template <class Test>
    std::optional<OpenGame> find(Test is_wanted, std::string_view name_start = "") const {
        for (const SavedGame& saved : list()) {
            if (!saved.name().starts_with(name_start)) continue;
            if (auto open = saved.open(); open && is_wanted(*open)) return std::move(*open);
        }
        return std::nullopt;
    }

    /// For a new game, which is kept in `file` if that is not empty.
    Slot new_slot(const std::string& file = "") const {
        return home_ ? Slot(*home_, file) : Slot();
    }
    /// A save that the player named. Play goes on in that file.
    Result<OpenGame> open_file(const std::string& path) const;

    /// Where the pack's progress is kept too.
    std::string folder() const { return home_ ? home_->folder : ""; }

private:
    std::optional<PackHome> home_;
};

}  // namespace sortie
