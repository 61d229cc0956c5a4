#pragma once

#include "ai/solution.hpp"
#include "game/battle/hud.hpp"
#include "game/battle/turn_result.hpp"
#include "game/grid/orders.hpp"
#include "game/input/prompts.hpp"

// What the window says about a push battle.

namespace sortie::game {

Heading heading_of(const grid::Scenario& scenario, const grid::State& scene);
Verdict verdict_of(const grid::Scenario& scenario, const grid::State& state);

/// What the player can do next.
Hint orders_hint(const grid::Scenario& scenario, const grid::State& state, const GridOrders& orders,
                 const Prompts& prompts);
Hint preview_hint(const grid::Scenario& scenario, const grid::State& after,
                  const std::vector<grid::Event>& events, bool ends_turn, const Prompts& prompts);

/// Of a battle that is over.
Hint stakes_of(const grid::State& last);

std::string objection_to_move(const grid::Scenario& scenario, const grid::Piece& piece,
                              grid::Refusal refusal);

/// What of the player's the events would destroy, as a sentence. Empty if nothing.
std::string losses_text(const grid::Scenario& scenario, const grid::State& state,
                        const std::vector<grid::Event>& events);

/// Who is unused, and what of the player's the `ending` would destroy. Empty if all is well.
std::string warning_on_ending(const grid::Scenario& scenario, const grid::State& state,
                              const GridOrders& orders, const std::vector<grid::Event>& ending);

/// `Bruiser moves to d4`
std::string action_words(const grid::Scenario& scenario, const grid::Action& action);
/// Whether a turn without loss exists, and whether that is proven.
std::string loss_words(const grid::State& state, ai::Answer lossless, bool can_undo);
TurnResult result_of_turn(const grid::Scenario& scenario, const grid::State& state,
                          const std::vector<grid::Action>& plan);

}  // namespace sortie::game
