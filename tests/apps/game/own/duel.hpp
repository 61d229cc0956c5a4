#pragma once

namespace sortie::testing {

/// A pack in which `me` on a1 can walk two cells, and the enemy does nothing. It needs `hero.png`.
constexpr const char* duel_pack = R"(format = 1
ruleset = "grid"
name = "Duel"

[units]
hero = { hp = 3, move = 2, art = "hero.png" }
rat = { hp = 1 }

[encounters.yard]
name = "The Yard"
map = """
....
....
....
"""
pieces = [
  { id = "me", unit = "hero", side = "squad", at = "a1" },
  { id = "foe", unit = "rat", side = "enemy", at = "d3" },
]
)";

}  // namespace sortie::testing
