#pragma once

#include <string>

#include "run/format/game.hpp"

// What the store asks of a game, whether it is a battle or a run.

namespace sortie {

/// Whether the player has done anything in it.
bool has_begun(const Game& game);

/// Whether both started alike, however far each has come.
bool is_same_game(const Game& one, const Game& other);
/// Whether the pack, or an earlier version of it, could have started the game.
bool is_from(const Game& game, const Pack& pack);

/// For a list of saved games.
struct Summary {
    std::string title;
    std::string progress;
};
Summary summary_of(const Game& game);

/// What the names of its slots start with: `run-`, or its encounter's id and a dash.
std::string slot_prefix(const Game& game);

}  // namespace sortie
