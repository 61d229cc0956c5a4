#pragma once

#include "ai/solution.hpp"
#include "game/battle/hud.hpp"
#include "game/battle/turn_result.hpp"
#include "game/gridless/orders.hpp"
#include "game/input/prompts.hpp"
#include "sortie/match.hpp"

// What the window says about a gridless battle.

namespace sortie::game {

Heading heading_of(const gridless::Scenario& scenario, const gridless::State& scene);
Verdict verdict_of(const gridless::Scenario& scenario, const gridless::State& state);

/// What the player can do next.
Hint orders_hint(const gridless::Scenario& scenario, const GridlessOrders& orders,
                 const Prompts& prompts);
Hint course_hint(const gridless::Scenario& scenario, const gridless::Piece& piece,
                 const Course& course, const Prompts& prompts);
Hint preview_hint(const gridless::Scenario& scenario, const gridless::State& before,
                  const gridless::Action& action, const Match<gridless::Rules>::Preview& preview,
                  const Prompts& prompts);

/// Of a battle that is over.
Hint stakes_of(const gridless::State& last);

std::string objection_to(const gridless::Scenario& scenario, const gridless::State& state,
                         const gridless::Piece& piece, const gridless::Action& action,
                         gridless::Refusal refusal);

/// Who is unused, and what of the player's ending the turn would destroy. Empty if all is well.
std::string warning_on_ending(const gridless::Scenario& scenario, const gridless::State& before,
                              const gridless::State& after);

/// `Scout moves to (6, 6)`
std::string action_words(const gridless::Scenario& scenario, const gridless::Action& action);
/// That nothing is proven without a grid.
std::string loss_words(const gridless::State& state, ai::Answer lossless, bool can_undo);
TurnResult result_of_turn(const gridless::Scenario& scenario, gridless::State state,
                          const std::vector<gridless::Action>& plan);

}  // namespace sortie::game
