#include "support/arenas.hpp"

#include "formats/pack_files.hpp"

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
    return std::get<GridlessMatch>(*api::open_battle(pack_from(arena_pack(encounter)), "it", 0));
}

GridlessMatch frontier(const std::string& encounter, std::uint64_t seed) {
    return std::get<GridlessMatch>(
        *api::open_battle(formats::shipped_pack("frontier"), encounter, seed));
}

}  // namespace sortie::testing
