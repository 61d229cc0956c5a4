#pragma once

#include "run/rules/journey.hpp"

namespace sortie::run {

/// Whether the ware is of any use to the vehicle: an upgrade of what it has, or an ability or a
/// fitting that it lacks.
bool suits(const World& world, WareId id, const Vehicle& vehicle);

/// Whether the vehicle would have to drop an ability to make room for the ware.
bool needs_room(const World& world, WareId id, const Vehicle& vehicle);

/// Those that suit some vehicle, in written order.
std::vector<WareId> useful_wares(const World& world, const Journey& journey);

void fit(const World& world, WareId id, Vehicle& vehicle, std::optional<AbilityId> dropped);

}  // namespace sortie::run
