#pragma once

#include <vector>

#include "rulesets/grid/rules/rules.hpp"
#include "rulesets/grid/view/scene.hpp"
#include "rulesets/grid/view/sounds.hpp"
#include "view/battle/demo.hpp"

namespace sortie::grid {

/// Has a unit use each of these abilities on dummies, set out so as to show the most of what it
/// does. One that can show nothing on a small board has no demo.
std::vector<AbilityDemo<Rules>> ability_demos_of(const Content& content, UnitId unit, Side side,
                                                 const std::vector<AbilityId>& abilities);

}  // namespace sortie::grid
