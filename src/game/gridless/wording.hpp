#pragma once

#include "game/battle/hud.hpp"
#include "game/gridless/orders.hpp"

// What the window says about a gridless battle.

namespace sortie::game {

Heading heading_of(const gridless::Scenario& scenario, const gridless::State& scene);
Verdict verdict_of(const gridless::State& state);

/// What the player can do next.
Hint orders_hint(const gridless::Scenario& scenario, const gridless::Piece* selected);
Hint route_hint(const gridless::Scenario& scenario, const gridless::Piece& piece,
                const Route& route);
Hint preview_hint(const gridless::Scenario& scenario, const gridless::State& before,
                  const gridless::State& after, bool ends_turn);

std::string objection_to(const gridless::Scenario& scenario, const gridless::State& state,
                         const gridless::Piece& piece, const gridless::Action& action,
                         gridless::Refusal refusal);

}  // namespace sortie::game
