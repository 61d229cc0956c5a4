#pragma once

#include <string>

#include "rulesets/grid/rules/state.hpp"

// The grid's keywords as words for a player, in lower case. In English each is its keyword.

namespace sortie::grid {

std::string term_for(Terrain terrain);
std::string term_for(Dir dir);
std::string term_for(Side side);
std::string term_for(AimKind kind);
std::string term_for(Cause cause);
std::string term_for(Mission mission);
std::string term_for(HazardKind kind);

}  // namespace sortie::grid
