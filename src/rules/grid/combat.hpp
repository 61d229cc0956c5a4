#pragma once

#include "rules/grid/aim.hpp"
#include "rules/grid/area.hpp"

namespace sortie::grid {

/// Resolves a legal aim: its effects, settle, outcome. The attacker may be gone afterwards.
void resolve_attack(const Scenario& scenario, State& state, PieceId attacker, const Aim& aim,
                    Sink events);

/// Whether an effect of the attack falls on one of these cells, before any bump or blast.
inline bool strikes_any(const Ability& ability, const Bearing& bearing, const CellSet& cells) {
    bool strikes = cells.contains(bearing.target);
    for (const Effect& effect : ability.effects) {
        if (strikes) break;
        if (area_of(ability, effect) == Area::target) continue;
        for_each_cell_of(ability, effect, bearing,
                         [&](Cell cell) { strikes = strikes || cells.contains(cell); });
    }
    return strikes;
}

/// Whether the ability can change something with no piece in reach. If it cannot, and it strikes
/// no piece and no fragile ground, a search need not run it.
inline bool works_on_nothing(const Ability& ability) {
    for (const Effect& effect : ability.effects) {
        if (effect.verb > Verb::freeze) return true;
    }
    return false;
}

}  // namespace sortie::grid
