#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "api/battle.hpp"

namespace sortie::cli {

/// A battle as a command line names it: an encounter of a pack, or a save.
struct BattleChoice {
    std::optional<std::string> pack;
    std::optional<std::string> encounter;
    std::uint64_t seed = 0;
    std::optional<std::string> load;

    bool is_made() const { return pack || load; }
};

Result<api::Battle> open_chosen_battle(const BattleChoice& choice);

}  // namespace sortie::cli
