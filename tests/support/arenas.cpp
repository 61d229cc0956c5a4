#include "support/arenas.hpp"

#include <fmt/format.h>

#include "engine/pack_files.hpp"
#include "sortie/parts/random.hpp"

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

GridlessMatch maze_battle(int move) {
    std::string posts;
    const auto add_post = [&](double x, double y, double radius) {
        posts +=
            fmt::format("{{ kind = 'wall', at = [{:.3f}, {:.3f}], radius = {} }},", x, y, radius);
    };
    for (int wall = 1; wall <= 3; ++wall) {
        for (int post = 0; post < 20; ++post)
            add_post(15 * wall, wall == 2 ? 29.5 - 1.375 * post : 0.5 + 1.375 * post, 0.6);
    }
    Random random(5);
    for (int post = 0; post < 150; ++post) {
        const auto x = static_cast<double>(random.below(540));
        add_post(3 + x / 10, 3 + static_cast<double>(random.below(240)) / 10, 0.2);
    }
    return arena_battle(fmt::format(R"(arena = [60, 30]
objectives = []
terrain = [{}]
pieces = [{{ id = 'me', unit = 'runner', side = 'blue', at = [1, 1] }},
          {{ id = 'foe', unit = 'runner', side = 'red', at = [59, 1], brain = 'tactician' }}]
[units.runner]
hp = 3
ap = 1
move = {}
range = 6
damage = 1
radius = 0.3)",
                                    posts, move));
}

GridlessMatch frontier(const std::string& encounter, std::uint64_t seed) {
    return *(open_battle(shipped_pack("frontier"), encounter, seed))->as<gridless::Rules>();
}

}  // namespace sortie::testing
