#pragma once

#include <string>

#include <nlohmann/json.hpp>

#include "support/process.hpp"

namespace sortie::testing {

/// `sortie sim PACK --battles N`, and more.
inline Finished run_sim(const std::string& pack, int battles, const Arguments& more = {}) {
    Arguments arguments{"sim", pack, "--battles", std::to_string(battles)};
    arguments.insert(arguments.end(), more.begin(), more.end());
    return run_sortie(arguments);
}

inline nlohmann::json sim_json(const std::string& pack, int battles, Arguments more = {}) {
    more.emplace_back("--json");
    return nlohmann::json::parse(run_sim(pack, battles, more).output);
}

/// One winning move, whose results can be worked out by hand. The punch takes 1 HP from `near`, and
/// its bump 1 each from `near` and the barrel, whose blast takes the last 2 from `near` and kills
/// `far`. With a weaker blast, `near` lives and its announced attack loses the battle.
constexpr const char* chain_pack = R"(format = 1
ruleset = "grid"
name = "Chain"
[abilities]
punch = { kind = "melee", damage = 1, push = "forward" }
bite = { kind = "melee", damage = 9 }
[units]
hero = { name = "Hero", hp = 2, abilities = ["punch"] }
brute = { hp = 4, abilities = ["bite"] }
barrel = { hp = 1, explode = 2 }
[encounters.row]
name = "Row"
opening_plan = false
map = "....\n####"
pieces = [
  { id = "me", unit = "hero", side = "squad", at = "a1" },
  { id = "near", unit = "brute", side = "enemy", at = "b1", intent = { ability = "bite", dir = "west" } },
  { id = "keg", unit = "barrel", side = "neutral", at = "c1" },
  { id = "far", unit = "brute", side = "enemy", at = "d1", hp = 1 },
]
)";

}  // namespace sortie::testing
