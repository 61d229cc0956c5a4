#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/pack.hpp"

namespace sortie {

/// Where a game's saves and progress are kept: the data folder itself for the shipped games, and a
/// folder under its `packs/` for each pack on disk.
struct PackHome {
    std::string folder;  ///< Empty if the environment names no home.
    /// Of a pack on disk. They are noted in the folder, so that it can be found again.
    std::string pack_path = {};
    std::string pack_title = {};

    /// Makes the folder and its `saves/`.
    [[nodiscard]] std::optional<Error> make() const;
    std::string saves() const { return folder + "/saves"; }
};

/// The home follows the pack's `game_id`. Without one it goes by the pack's path, and a pack that
/// has moved takes along the home of the one with its title that is no longer where it was.
PackHome find_home(const std::string& data_folder, const std::string& pack_path, const Pack& pack);

/// Those whose packs are still where they were, from the one that was changed or played last.
std::vector<PackHome> known_homes(const std::string& data_folder);

/// As it was last noted in the folder.
PackHome read_home(const std::string& folder);

}  // namespace sortie
