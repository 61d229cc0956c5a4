#pragma once

#include <string>

#include "support/battles.hpp"

namespace sortie::testing {

/// A gridless pack whose units are `dot`, of radius 0, and `body`, of 0.5 m. Both have 3 HP, 2 AP,
/// a move of 4 m and a shot of 6 m. `encounter` is the keys of its one encounter, and then any
/// tables.
std::string arena_pack(const std::string& encounter);
GridlessMatch arena_battle(const std::string& encounter);

/// 60 m by 30 m, with three long walls of posts and 150 loose ones. `me` is on (1, 1), and `foe`,
/// a tactician, is at the other end. Both can move this many metres.
GridlessMatch maze_battle(int move);

GridlessMatch frontier(const std::string& encounter, std::uint64_t seed = 0);

}  // namespace sortie::testing
