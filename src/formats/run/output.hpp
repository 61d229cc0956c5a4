#pragma once

#include <string>

#include "formats/json.hpp"
#include "run/journey.hpp"

// A run as programs and players are told of it.

namespace sortie::formats {

/// With the present region's map, and all that is on offer.
Json run_json(const run::World& world, const run::Journey& journey);

/// Covers all of the journey.
std::uint64_t hash(const run::World& world, const run::Journey& journey);

/// What a ware does.
std::string summary(const run::World& world, run::WareId id);
/// `-2 scrap, +1 cargo HP`; empty for a choice that changes nothing.
std::string summary(const run::World& world, const run::Stop& stop, const run::Choice& choice);
/// `4 pay + 1 in bonuses - 2 for wrecks`
std::string summary(const run::Payout& payout);
/// What a stop that is no battle offers.
std::string summary(const run::World& world, run::StopKind kind);
/// The name of its layout or event, or else of its kind.
std::string title_of(const run::World& world, const run::Stop& stop);

/// A name and a figure for each of the statistics.
std::vector<std::pair<std::string_view, int>> figures_of(const run::Statistics& statistics);

}  // namespace sortie::formats
