#pragma once

#include "engine/solution.hpp"
#include "rulesets/gridless/view/orders.hpp"
#include "sortie/match.hpp"
#include "view/battle/hud.hpp"
#include "view/battle/turn_result.hpp"
#include "view/prompts.hpp"

// What the window says about a gridless battle.

namespace sortie::gridless {

Heading heading_of(const Scenario& scenario, const State& scene);
Verdict verdict_of(const Scenario& scenario, const State& state);

/// What the player can do next.
Hint orders_hint(const Scenario& scenario, const GridlessOrders& orders, const Prompts& prompts);
Hint move_hint(const Scenario& scenario, const State& state, const Piece& piece,
               const PlannedMove& course, const Prompts& prompts);
Hint preview_hint(const Scenario& scenario, const State& before, const Action& action,
                  const Match<Rules>::Preview& preview, const Prompts& prompts);

/// Of a battle that is over.
Hint stakes_of(const State& last);

std::string objection_to(const Scenario& scenario, const State& state, const Piece& piece,
                         const Action& action, Refusal refusal);

/// Who is unused, and what of the player's ending the turn would destroy. Empty if all is well.
std::string warning_on_ending(const Scenario& scenario, const State& before, const State& after);

/// `Scout moves to (6, 6)`
std::string action_words(const Scenario& scenario, const State& state, const Action& action);
/// That nothing is proven without a grid.
std::string loss_words(const State& state, Answer lossless, bool can_undo);
TurnResult result_of_turn(const Scenario& scenario, State state, const std::vector<Action>& plan);

}  // namespace sortie::gridless
