#pragma once

#include <string>

#include "api/game.hpp"

// What the store asks of a game, whether it is a battle or a run.

namespace sortie::storage {

/// Whether the player has done anything in it.
bool has_begun(const api::Game& game);
bool is_over(const api::Game& game);
inline bool is_run(const api::Game& game) { return std::holds_alternative<run::Run>(game); }

/// Whether both started alike, however far each has come.
bool is_same_game(const api::Game& one, const api::Game& other);
/// Whether the pack, or an earlier version of it, could have started the game.
bool is_from(const api::Game& game, const formats::Pack& pack);

/// For a list of saved games.
struct Summary {
    std::string title;
    std::string progress;
};
Summary summary_of(const api::Game& game);

/// What the names of its slots start with: `run-`, or its encounter's id and a dash.
std::string slot_prefix(const api::Game& game);

}  // namespace sortie::storage
