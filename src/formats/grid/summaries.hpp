#pragma once

#include <string>

#include "rules/grid/scenario.hpp"

// What a thing does, in one line made from its numbers.

namespace sortie::formats {

/// `2 to 5 cells`
std::string range_text(grid::Range range);

std::string summary(const grid::Content& content, const grid::Ability& ability);
std::string summary(const grid::Content& content, const grid::Unit& unit);
std::string summary(const grid::Hazard& hazard);
std::string summary(const grid::Content& content, const grid::Setup& setup,
                    const grid::Bonus& bonus);

/// How the battle is won.
std::string mission_text(const grid::Content& content, const grid::Setup& setup, bool has_cargo);

}  // namespace sortie::formats
