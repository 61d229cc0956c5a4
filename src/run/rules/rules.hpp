#pragma once

#include "rulesets/grid/rules/state.hpp"
#include "run/rules/action.hpp"
#include "run/rules/offers.hpp"

namespace sortie::run {

/// `locked` are the wares that the player has not unlocked.
Journey set_out(const World& world, SquadId squad, DifficultyId difficulty, std::uint64_t seed,
                std::vector<WareId> locked = {});

std::optional<Refusal> check(const World& world, const Journey& journey, const Action& action);

/// Carries out an action that passed `check`. It may leave the stage at `battle`, which the caller
/// then plays from `battle_at`, and hands to `settle`.
void apply(const World& world, Journey& journey, const Action& action);

/// Empty in a battle, and once the run is over.
std::vector<Action> legal_actions(const World& world, const Journey& journey);

/// Takes the result of the present battle into the run.
void settle(const World& world, Journey& journey, const grid::Scenario& scenario,
            const grid::State& last);

}  // namespace sortie::run
