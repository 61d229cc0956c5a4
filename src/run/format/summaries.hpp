#pragma once

#include <string>

#include "run/rules/run.hpp"

// A run in words, for the terminal and the window alike.

namespace sortie::run {

/// What a ware, a relic or a perk does. A rule is told by its description, if it has one.
std::string summary(const World& world, WareId id);
/// Whether that is, or holds, the ware's description.
bool is_told_by_description(const Ware& ware);

/// `-2 scrap, +1 cargo HP`, and then a line for each of its odds. Empty if it changes nothing that
/// players see.
std::string summary(const World& world, const Journey& journey, Choose choose);
/// `3 scrap: 4 pay, +1 in bonuses, -2 for the fallen`
std::string summary(const World& world, const Payout& payout);
/// What a stop that is no battle offers.
std::string summary(const World& world, const Journey& journey, StopKind kind);
/// What players would see to be different, such as `+3 gold, Knight -2 HP`. Empty if nothing is.
std::string changes(const World& world, const Journey& before, const Journey& after);

/// The name of its layout or event, or else of its kind.
std::string title_of(const World& world, const Stop& stop);
/// Of the stop that the squad is at, or of what an event has led to there. Empty before the first.
std::string whereabouts(const World& world, const Journey& journey);
/// Of a run that its `lose` has ended, as a sentence.
std::string rule_loss_text(const World& world);

/// A name and a figure for each of the statistics.
std::vector<std::pair<std::string, int>> figures_of(const World& world,
                                                    const Statistics& statistics);

}  // namespace sortie::run
