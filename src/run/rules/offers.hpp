#pragma once

#include "run/rules/journey.hpp"

// What the run offers the squad as it is now. The seed decides all of it.

namespace sortie::run {

/// A stop of the present region, with its pay after modifiers, and with another event or prize in
/// place of one that no longer fits.
Stop as_offered(const World& world, const Journey& journey, Stop stop);

/// What kind of prize a stop of this region gives.
WareKind prize_kind(const World& world, const Stop& stop, std::size_t region);
/// A prize that is useful, and that nobody owns: the stop's own if that will do. `stop` is null
/// before a region's first.
std::optional<WareId> prize_at(const World& world, const Journey& journey, const Stop* stop,
                               WareKind kind);

/// The battle that is being fought or has just ended: the present stop's, or one that an event
/// started.
Stop battle_stop(const World& world, const Journey& journey);

std::vector<WareId> shop_stock(const World& world, const Journey& journey);
/// Outside a shop, all is free.
int price_of(const World& world, const Journey& journey, WareId ware);
int repair_price(const World& world, const Journey& journey);
std::vector<WareId> perks_for(const World& world, const Journey& journey, const Member& member);

/// The event that waits for a choice, if there is one.
std::optional<EventId> open_event(const World& world, const Journey& journey);
/// What its `prize` effect would give.
std::optional<WareId> event_prize(const World& world, const Journey& journey);
/// What the event, repair stop or new level shows.
std::vector<Choice> choices_of(const World& world, const Journey& journey);

}  // namespace sortie::run
