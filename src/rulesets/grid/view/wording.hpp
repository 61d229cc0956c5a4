#pragma once

#include "engine/solution.hpp"
#include "rulesets/grid/view/orders.hpp"
#include "view/battle/hud.hpp"
#include "view/battle/turn_result.hpp"
#include "view/prompts.hpp"

// What the window says about a push battle.

namespace sortie::grid {

Heading heading_of(const Scenario& scenario, const State& scene);
struct CargoTotal {
    int hp = 0;
    int most = 0;
};
/// A run gives its own `cargo`, which counts what was lost before this battle too.
Verdict verdict_of(const Scenario& scenario, const State& state,
                   std::optional<CargoTotal> cargo = {});

/// What the player can do next.
Hint orders_hint(const Scenario& scenario, const State& state, const GridOrders& orders,
                 const Prompts& prompts);
Hint preview_hint(const Scenario& scenario, const State& after, const std::vector<Event>& events,
                  bool ends_turn, const Prompts& prompts);

/// Of a battle that is over.
Hint stakes_of(const State& last);

std::string objection_to_move(const Scenario& scenario, const Piece& piece, Refusal refusal);

/// What of the player's the events would destroy, as a sentence. Empty if nothing.
std::string losses_text(const Scenario& scenario, const State& state,
                        const std::vector<Event>& events);

/// Who is unused, and what of the player's the `ending` would destroy. Empty if all is well.
std::string warning_on_ending(const Scenario& scenario, const State& state,
                              const GridOrders& orders, const std::vector<Event>& ending);

/// `Bruiser moves to d4`, or `Bruiser uses Punch on Ripper A at e4`. The action is legal in
/// `state`.
std::string action_words(const Scenario& scenario, const State& state, const Action& action);
/// Whether a turn without loss exists, and whether that is proven.
std::string loss_words(const State& state, Answer lossless, bool can_undo);
TurnResult result_of_turn(const Scenario& scenario, const State& state,
                          const std::vector<Action>& plan);

}  // namespace sortie::grid
