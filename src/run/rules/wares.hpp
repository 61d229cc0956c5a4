#pragma once

#include "run/rules/journey.hpp"

namespace sortie::run {

/// Whether the ware is of any use to the member: an upgrade of what it has, or something that it
/// lacks. The ware's `if` must hold too.
bool suits(const World& world, const Journey& journey, WareId id, const Member& member);
/// Whether it suits some member, or else the squad as a whole.
bool is_useful(const World& world, const Journey& journey, WareId id);
bool is_owned(const World& world, const Journey& journey, WareId id);

/// Whether the member would have to drop an ability to make room for the ware.
bool needs_room(const World& world, WareId id, const Member& member);

/// Whether a shop, a prize or a level may draw it in this run.
bool is_drawn_as(const World& world, const Journey& journey, WareId id, WareKind kind);
/// Those of them that are useful, in written order.
std::vector<WareId> useful_wares(const World& world, const Journey& journey, WareKind kind);

/// Gives the ware, without its `gain` triggers. `member` is null for one that needs none.
void fit(const World& world, Journey& journey, WareId id, Member* member,
         std::optional<AbilityId> dropped = {});
void remove_relic(const World& world, Journey& journey, WareId id);

}  // namespace sortie::run
