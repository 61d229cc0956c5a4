#pragma once

#include "run/rules/journey.hpp"

namespace sortie::run {

/// A region's stops and roads. Every stop is on a way from the first row to the boss, and no two
/// roads cross. The seed decides all but the prizes, which also suit the squad.
Map draw_map(const World& world, const Journey& journey, std::size_t region);

/// Before modifiers.
int pay_for(const World& world, const Journey& journey, std::size_t region, StopKind kind);

// These give null if there is none.
const Pin* pin_at(const Region& region, const Stop& stop);
const Stop* find_stop(const Map& map, int row, int lane);

bool leads_to(const Stop& from, const Stop& to);

}  // namespace sortie::run
