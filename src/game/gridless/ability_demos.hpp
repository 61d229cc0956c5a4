#pragma once

#include <vector>

#include "game/battle/demo.hpp"
#include "game/gridless/orders.hpp"

namespace sortie::game {

/// A piece of this unit uses each weapon on a dummy. Before its own shot, it makes one full move.
std::vector<AbilityDemo<gridless::Rules>> ability_demos_of(const gridless::Scenario& battle,
                                                           UnitId unit, gridless::Side side,
                                                           const std::vector<Weapon>& weapons);

}  // namespace sortie::game
