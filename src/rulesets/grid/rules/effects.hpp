#pragma once

#include "rulesets/grid/rules/area.hpp"
#include "rulesets/grid/rules/resolution.hpp"

namespace sortie::grid {

/// Who runs a list of effects, and at what.
struct Invocation {
    AimKind kind = AimKind::self;
    AttackGeometry geometry;
    MaybePiece self;
    MaybePiece other = {};
    Side side = Side::enemy;  ///< That what it summons joins.
    Cause cause = Cause::attack;
    bool is_of_tile = false;  ///< Any other trigger's target cell follows `self` about.
    Dir onward = Dir::north;
    int stacks = 0;
    int amount = 0;
};

/// The geometry follows the pieces that move.
void run_effects(Resolution& resolution, const std::vector<Effect>& effects,
                 Invocation& invocation);

}  // namespace sortie::grid
