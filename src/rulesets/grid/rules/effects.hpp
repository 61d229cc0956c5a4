#pragma once

#include "rulesets/grid/rules/area.hpp"
#include "rulesets/grid/rules/resolution.hpp"

namespace sortie::grid {

/// Who runs a list of effects, and at what.
struct Invocation {
    AimKind kind = AimKind::self;
    AttackGeometry geometry;
    std::optional<PieceId> self;
    std::optional<PieceId> other = {};
    Side side = Side::enemy;  ///< That what it summons joins.
    Cause cause = Cause::attack;
    bool follows_self = false;  ///< Whether the target cell is wherever `self` is by then.
    Dir onward = Dir::north;
    int stacks = 0;
    int amount = 0;
};

void run_effects(Resolution& resolution, const std::vector<Effect>& effects,
                 const Invocation& invocation);

/// Fires a queued trigger, if it may still fire and its condition holds.
void run_trigger(Resolution& resolution, TriggerQueue& queue, const TriggerQueue::Entry& entry);

}  // namespace sortie::grid
