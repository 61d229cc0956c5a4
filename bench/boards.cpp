#include "boards.hpp"

#include <map>
#include <string>

#include "engine/pack_files.hpp"
#include "rulesets/grid/ai/planner.hpp"
#include "rulesets/grid/ruleset.hpp"
#include "sortie/parts/random.hpp"

namespace sortie::bench {
namespace {

using namespace grid;

constexpr const char* pack = R"(
format = 1
ruleset = "grid"

[abilities]
punch = { kind = "melee", damage = 2, push = "forward" }
bolt = { kind = "projectile", damage = 1, push = "forward" }
shell = { kind = "artillery", damage = 1, range = [2, 5], push = "outward" }
rend = { kind = "melee", damage = 2 }
dart = { kind = "projectile", damage = 1 }
slag = { kind = "artillery", damage = 1, range = [2, 5] }

[units]
bruiser = { hp = 4, move = 3, abilities = ["punch"] }
lancer = { hp = 3, move = 4, abilities = ["bolt"] }
mortar = { hp = 2, move = 3, abilities = ["shell"] }
ripper = { hp = 3, move = 3, abilities = ["rend"] }
stinger = { hp = 2, move = 3, flying = true, abilities = ["dart"] }
belcher = { hp = 3, move = 2, explode = 1, abilities = ["slag"] }
hauler = { hp = 3, cargo = true, pushable = false }
crate = { hp = 2, cargo = true }
barrel = { hp = 1, explode = 2 }
)";
enum Kind : std::size_t {
    bruiser,
    lancer,
    mortar,
    ripper,
    stinger,
    belcher,
    hauler,
    crate,
    barrel
};

Board make_board(Family family, std::size_t number) {
    const int side = family == Family::large || family == Family::crowded ? 16 : 8;
    const int enemies = family == Family::crowded ? 24 : 4 + static_cast<int>(number % 3);
    const int barrels = family == Family::crowded ? 19 : 2;
    Random random(number);
    static const auto content = parse_pack({{"bench", pack}})->as<grid::GridPack>()->content;
    Scenario scenario{content, {}};
    Setup& setup = scenario.setup;
    setup.id = "bench";
    setup.seed = random.next();
    setup.board.width = setup.board.height = side;

    CellSet taken;
    const auto free_cell = [&](int first_column, int columns) {
        const auto draw = [&](int bound) {
            return static_cast<int>(random.below(static_cast<std::uint64_t>(bound)));
        };
        Cell cell;
        do {
            const int x = first_column + draw(columns);
            cell = {x, draw(side)};
        } while (taken.contains(cell));
        taken.insert(cell);
        return cell;
    };
    const auto add = [&](std::size_t unit, Side team, Cell at) {
        setup.pieces.push_back(
            {"p" + std::to_string(setup.pieces.size()), UnitId(unit), team, at, {}, {}, 1});
    };
    // The sides start near the middle, so that a larger board does not simply keep them apart.
    const int middle = side / 2;
    for (const Kind unit : {bruiser, lancer, mortar})
        add(unit, Side::squad, free_cell(middle - 3, 4));
    for (const Kind unit : {hauler, crate}) add(unit, Side::neutral, free_cell(middle - 3, 3));
    for (int i = 0; i < barrels; ++i) add(barrel, Side::neutral, free_cell(0, side));
    for (int i = 0; i < enemies; ++i) {
        const std::size_t unit = ripper + random.below(3);
        add(unit, Side::enemy, free_cell(middle, 4));
    }
    for (int i = 0; i < side * side / 8; ++i)
        setup.board.set_terrain(free_cell(0, side), i % 2 == 0 ? Terrain::rock : Terrain::chasm);

    if (family == Family::four_units) add(bruiser, Side::squad, free_cell(middle - 3, 4));

    const State before_plan = start(scenario);
    return {scenario, before_plan, grid::plan_enemies(scenario, before_plan).result};
}

}  // namespace

const std::vector<Board>& boards(Family family) {
    static std::map<Family, std::vector<Board>> by_family;
    std::vector<Board>& all = by_family[family];
    while (all.size() < board_count) all.push_back(make_board(family, all.size()));
    return all;
}

}  // namespace sortie::bench
