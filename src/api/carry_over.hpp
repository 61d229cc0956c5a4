#pragma once

#include <optional>
#include <string>

#include "api/battle.hpp"

namespace sortie::api {

struct CarriedBattle {
    Battle battle;
    std::string account;  ///< What became of the player's actions, for them to read.
};

/// The same encounter and seed in a new version of its pack, with the player's actions played again
/// for as long as they are legal. Nothing if the pack no longer has the encounter.
std::optional<CarriedBattle> carry_over(const Battle& battle, const formats::Pack& before,
                                        const formats::Pack& after);

}  // namespace sortie::api
