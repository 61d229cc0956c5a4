#pragma once

#include <optional>
#include <string>

#include "engine/battle.hpp"
#include "engine/pack.hpp"

namespace sortie {

struct CarriedBattle {
    AnyBattle battle;
    std::string account;  ///< What became of the player's actions, for them to read.
};

/// The same encounter and seed in a new version of its pack, with the player's actions played again
/// for as long as they are legal. Nothing if the pack no longer has the encounter.
std::optional<CarriedBattle> carry_over(const AnyBattle& battle, const Pack& before,
                                        const Pack& after);

}  // namespace sortie
