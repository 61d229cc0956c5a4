#include "support/arenas.hpp"

#include "engine/pack_files.hpp"

namespace sortie::testing {

std::string arena_pack(const std::string& encounter) {
    return R"(format = 1
ruleset = "gridless"
units.dot = { hp = 3, ap = 2, move = 4, range = 6, damage = 1 }
units.body = { hp = 3, ap = 2, move = 4, range = 6, damage = 1, radius = 0.5 }
[encounters.it]
)" + encounter;
}

GridlessMatch arena_battle(const std::string& encounter) {
    return *(open_battle(pack_from(arena_pack(encounter)), "it", 0))->as<gridless::Rules>();
}

GridlessMatch frontier(const std::string& encounter, std::uint64_t seed) {
    return *(open_battle(shipped_pack("frontier"), encounter, seed))->as<gridless::Rules>();
}

}  // namespace sortie::testing
