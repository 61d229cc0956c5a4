#pragma once

#include "rules/grid/event.hpp"

namespace sortie::grid {

/// Resolves a legal aim: hit, push, settle, outcome. The attacker may be gone afterwards.
void resolve_attack(const Scenario& scenario, State& state, PieceId attacker, const Aim& aim,
                    Sink events);

/// Takes HP from one piece outside an attack, then settles and judges the outcome.
void resolve_damage(const Scenario& scenario, State& state, PieceId victim, int amount, Cause cause,
                    Sink events);

}  // namespace sortie::grid
