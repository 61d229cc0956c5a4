#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "run/format/game.hpp"

namespace sortie::cli {

/// A battle as a command line names it: an encounter of a pack, or a save.
struct BattleChoice {
    std::optional<std::string> pack;
    std::optional<std::string> encounter;
    std::optional<std::uint64_t> seed;
    std::optional<std::string> load;

    bool is_made() const { return pack || load; }
};

/// A save may hold a run.
Result<Game> open_chosen_game(const BattleChoice& choice);

/// Of a saved run, the battle that it is in.
Result<AnyBattle> open_chosen_battle(const BattleChoice& choice);

}  // namespace sortie::cli
