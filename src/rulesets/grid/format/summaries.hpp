#pragma once

#include <string>

#include "rulesets/grid/rules/scenario.hpp"

// What a thing does, in one line made from its numbers.

namespace sortie::grid {

/// `2 to 5 cells`
std::string range_text(Range range);

std::string summary(const Content& content, const Ability& ability);
std::string summary(const Content& content, const Unit& unit);
std::string summary(const Hazard& hazard);
std::string summary(const Content& content, const Setup& setup, const Bonus& bonus);

/// How the battle is won.
std::string mission_text(const Content& content, const Setup& setup, bool has_cargo);

}  // namespace sortie::grid
