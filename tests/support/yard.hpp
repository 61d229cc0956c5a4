#pragma once

#include <string>

namespace sortie::testing {

/// A grid pack whose results can be worked out by hand. The brute needs two punches, and from d1
/// can reach b1, where it can bite the hero on a1.
constexpr const char* yard_pack = R"(# A yard to try things in.
format = 1
ruleset = "grid"
name = "Yard"

[abilities]
punch = { kind = "melee", damage = 1 }
bite = { kind = "melee", damage = 1 }

[units.hero]
hp = 3   # enough for two bites
move = 3
abilities = ["punch"]

[units.brute]
hp = 2
move = 2
abilities = ["bite"]

[encounters.yard]
name = "Yard"
turns = 3
map = """
  . . . .
  . . . .
  . . . .
  . . . .
"""
pieces = [
  { id = "me", unit = "hero", side = "squad", at = "a1" },  # the player
  { id = "it", unit = "brute", side = "enemy", at = "d1" },
]

[checks.two-punches]
encounter = "yard"
steps = """
attack me punch east
expect it hp 1
"""
)";

}  // namespace sortie::testing
