#pragma once

#include <cstdint>

#include "rulesets/grid/rules/event.hpp"

namespace sortie::grid {

// A state's key is the sum of those of its parts, so a search need only work out those that change.
std::uint64_t key_of(const Piece& piece);
/// What an action with that footprint has added to it, besides by its pieces.
std::uint64_t key_between(const StateHeader& before, const StateHeader& after,
                          const Footprint& footprint);

}  // namespace sortie::grid
