#pragma once

#include <string>

#include <nlohmann/json.hpp>

#include "run/rules/journey.hpp"
#include "schema/node.hpp"

// A run as programs and players are told of it.

namespace sortie::run {

/// With the present region's map, and all that is on offer.
Json run_json(const World& world, const Journey& journey);

/// Covers all of the journey.
std::uint64_t hash(const World& world, const Journey& journey);

/// What a ware does.
std::string summary(const World& world, WareId id);
/// `-2 scrap, +1 cargo HP`; empty for a choice that changes nothing.
std::string summary(const World& world, const Stop& stop, const Choice& choice);
/// `3 scrap: 4 pay, +1 in bonuses, -2 to rebuild the squad`
std::string summary(const Payout& payout);
/// What a stop that is no battle offers.
std::string summary(const World& world, StopKind kind);
/// The name of its layout or event, or else of its kind.
std::string title_of(const World& world, const Stop& stop);

/// A name and a figure for each of the statistics.
std::vector<std::pair<std::string_view, int>> figures_of(const Statistics& statistics);

}  // namespace sortie::run
