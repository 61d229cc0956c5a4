#pragma once

#include <string>
#include <string_view>

#include "lab/sim/study.hpp"

// What the reports call the things that are counted.

namespace sortie::lab {

/// `1,000 games`
std::string counted(Count count, std::string_view noun);
/// `12%`. Only none is `0%`, and only all is `100%`.
std::string whole_percent(double share);

/// `Ogre`, or `Fire (status)`
std::string source_name(const Variant& variant, const std::string& source);
/// `the squad was wiped out`
std::string cause_name(const std::string& cause);
std::string region_name(const Variant& variant, StopNumber stop);
/// `Salt Flats, stop 3`
std::string stop_name(const Variant& variant, StopNumber stop);

/// The sum of all the counts.
Count sum_of(const CountById& counts);
CountById defeats_by_cause(const Tally& total);
/// The first of the greatest, or an empty id and 0.
std::pair<std::string, Count> greatest_of(const CountById& counts);

}  // namespace sortie::lab
