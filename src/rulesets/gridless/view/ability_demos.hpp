#pragma once

#include <vector>

#include "rulesets/gridless/rules/rules.hpp"
#include "rulesets/gridless/view/orders.hpp"
#include "view/battle/demo.hpp"

namespace sortie::gridless {

/// A piece of this unit uses each weapon on a dummy. Before its own shot, it makes one full move.
std::vector<AbilityDemo<Rules>> ability_demos_of(const Scenario& battle, UnitId unit, Side side,
                                                 const std::vector<Weapon>& weapons);

}  // namespace sortie::gridless
