#pragma once

#include <stdexcept>

#include "run/format/opening.hpp"
#include "storage/saves/saved_games.hpp"

namespace sortie::testing {

inline std::string hash_of(const Game& game) {
    return is_run(game) ? state_hash(std::get<run::Run>(game))
                        : std::get<AnyBattle>(game)->state_hash();
}

/// Of each saved game, from the one played last. Every one must open.
inline std::vector<std::string> hashes_in(const SavedGames& saves) {
    std::vector<std::string> hashes;
    for (const SavedGame& saved : saves.list()) {
        const auto open = saved.open();
        if (!open) throw std::runtime_error(open.error().message);
        hashes.push_back(hash_of(open->game));
    }
    return hashes;
}

}  // namespace sortie::testing
