#pragma once

#include <vector>

#include "game/battle/demo.hpp"

namespace sortie::game {

/// Has a unit use each of these abilities on dummies, set out so as to show the most of what it
/// does. One that can show nothing on a small board has no demo.
std::vector<AbilityDemo<grid::Rules>> ability_demos_of(
    const grid::Content& content, UnitId unit, grid::Side side,
    const std::vector<grid::AbilityId>& abilities);

}  // namespace sortie::game
