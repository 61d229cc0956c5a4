#pragma once

#include <string>

#include "rulesets/gridless/rules/scenario.hpp"

// Content in a few words, made from its numbers so that it is never out of date.

namespace sortie::gridless {

/// `2 damage, blast 1.5 m, push 2 m`
std::string summary_of(const Impact& impact);
std::string summary_of(const Ability& ability);
std::string summary_of(const Content& content, const Unit& unit);
std::string summary_of(const Feature& feature);

/// Whole sentences on the optional rules that hold for a whole battle. Empty if none does.
std::string options_summary(const Scenario& scenario);

}  // namespace sortie::gridless
