#pragma once

#include <string>

#include "rules/gridless/scenario.hpp"

// Content in a few words, made from its numbers so that it is never out of date.

namespace sortie::formats {

/// `2 damage, blast 1.5 m, push 2 m`
std::string summary_of(const gridless::Impact& impact);
std::string summary_of(const gridless::Ability& ability);
std::string summary_of(const gridless::Content& content, const gridless::Unit& unit);
std::string summary_of(const gridless::Feature& feature);

/// Whole sentences on the optional rules that hold for a whole battle. Empty if none does.
std::string options_summary(const gridless::Scenario& scenario);

}  // namespace sortie::formats
