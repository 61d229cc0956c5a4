#pragma once

#include "rulesets/grid/rules/aim.hpp"
#include "rulesets/grid/rules/area.hpp"

namespace sortie::grid {

/// Resolves a legal aim: its effects, settle, outcome. The attacker is one of the state's pieces,
/// and may be gone afterwards.
void resolve_attack(const Scenario& scenario, State& state, Piece& attacker, const Intent& intent,
                    Sink events);

}  // namespace sortie::grid
