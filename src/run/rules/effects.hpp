#pragma once

#include "run/rules/action.hpp"
#include "run/rules/evaluator.hpp"

namespace sortie::run {

/// At one stop, so that effects which lead to each other still come to an end.
constexpr int max_follow_ups = 100;

/// Does all that it can of each effect. Returns why the first that fell short did, which is what
/// refuses a choice. Whatever the player must answer is left waiting in the journey.
std::optional<Refusal> run_effects(const World& world, Journey& journey, const RunEffects& effects,
                                   const RunBindings& with = {});

void fire_triggers(const World& world, Journey& journey, RunOn on, RunBindings with = {});

/// Gives the ware, and fires its own `gain` triggers.
void gain(const World& world, Journey& journey, WareId id, std::optional<UnitId> member,
          std::optional<AbilityId> dropped = {});

/// 1 HP for the cargo, or if that is whole, for the wounded member with the fewest.
void mend_one(const World& world, Journey& journey);

/// The member that `weakest` or `strongest` stands for.
std::optional<UnitId> member_in(const World& world, const Journey& journey, RunArea area);

}  // namespace sortie::run
