#pragma once

#include "rules/grid/aim.hpp"

namespace sortie::grid {

/// Resolves a legal aim: hit, push, settle, outcome. The attacker may be gone afterwards.
void resolve_attack(const Scenario& scenario, State& state, const Piece& attacker, const Aim& aim,
                    Sink events);

/// Whether an attack on `target` acts on one of these cells before any bump or blast. If it acts on
/// no occupied cell it changes nothing, and a search need not run it.
inline bool strikes_any(const Ability& ability, Cell target, const CellSet& cells) {
    if (cells.contains(target)) return true;
    for (const Effect& effect : ability.effects) {
        const auto* push = std::get_if<PushEffect>(&effect);
        if (push == nullptr || push->kind != PushKind::outward) continue;
        for (const Dir dir : all_dirs) {
            if (cells.contains(step(target, dir))) return true;
        }
    }
    return false;
}

/// Takes HP from one piece outside an attack, then settles and judges the outcome.
void resolve_damage(const Scenario& scenario, State& state, PieceId victim, int amount, Cause cause,
                    Sink events);

}  // namespace sortie::grid
