#pragma once

#include "game/battle/hud.hpp"
#include "game/grid/orders.hpp"

// What the window says about a push battle.

namespace sortie::game {

Heading heading_of(const grid::Scenario& scenario, const grid::State& scene);
Verdict verdict_of(const grid::Scenario& scenario, const grid::State& state);

/// What the player can do next.
Hint orders_hint(const grid::Scenario& scenario, const grid::State& state,
                 const GridOrders& orders);
Hint preview_hint(const grid::Scenario& scenario, const grid::State& after,
                  const std::vector<grid::Event>& events, bool ends_turn);

std::string objection_to_move(const grid::Scenario& scenario, const grid::Piece& piece,
                              grid::Refusal refusal);

}  // namespace sortie::game
