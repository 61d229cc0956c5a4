#pragma once

#include <stdexcept>

#include "api/run.hpp"
#include "storage/saved_games.hpp"

namespace sortie::testing {

inline std::string hash_of(const api::Game& game) {
    return std::visit([](const auto& each) { return api::state_hash(each); }, game);
}

/// Of each saved game, from the one played last. Every one must open.
inline std::vector<std::string> hashes_in(const storage::SavedGames& saves) {
    std::vector<std::string> hashes;
    for (const storage::SavedGame& saved : saves.list()) {
        const auto open = saved.open();
        if (!open) throw std::runtime_error(open.error().message);
        hashes.push_back(hash_of(open->game));
    }
    return hashes;
}

}  // namespace sortie::testing
