#include "support/random_scenarios.hpp"

#include <string>

namespace sortie::testing {
namespace {

int between(Random& random, int least, int most) {
    return least + static_cast<int>(random.below(static_cast<std::uint64_t>(most - least) + 1));
}

bool one_in(Random& random, std::uint64_t odds) { return random.below(odds) == 0; }

template <class Enum>
Enum any(Random& random) {
    return static_cast<Enum>(random.below(keywords<Enum>.size()));
}

grid::Content random_content(Random& random) {
    grid::Content content;
    for (int i = 0; i < 5; ++i) {
        grid::Ability& ability = content.abilities.emplace_back();
        ability.id = "Ability" + std::to_string(i);
        ability.kind = any<grid::AimKind>(random);
        ability.effects = {grid::HitEffect{between(random, 0, 2)},
                           grid::PushEffect{any<grid::PushKind>(random)}};
        if (ability.kind == grid::AimKind::artillery)
            ability.range = {between(random, 1, 2), between(random, 2, 5)};
    }
    for (int i = 0; i < 6; ++i) {
        grid::Unit& unit = content.units.emplace_back();
        unit.id = "Unit" + std::to_string(i);
        unit.hp = between(random, 1, 4);
        unit.move = between(random, 0, 3);
        unit.flying = one_in(random, 4);
        unit.pushable = !one_in(random, 6);
        unit.cargo = i == 5;
        unit.explode = one_in(random, 3) ? between(random, 1, 2) : 0;
        unit.abilities = {grid::AbilityId(random.below(2)), grid::AbilityId(2 + random.below(3))};
    }
    return content;
}

gridless::Point random_point(Random& random, gridless::Point arena) {
    // Whole metres land on boundaries, and micrometres land between them.
    const gridless::Length step = one_in(random, 2) ? gridless::metre : 1;
    const auto along = [&](gridless::Length side) {
        return step * static_cast<gridless::Length>(
                          random.below(static_cast<std::uint64_t>(side / step) + 1));
    };
    return {along(arena.x), along(arena.y)};
}

}  // namespace

grid::Scenario random_scenario(grid::Rules /*ruleset*/, Random& random) {
    using namespace grid;
    Scenario scenario{random_content(random), {}};
    Setup& setup = scenario.setup;
    setup.id = "random";
    setup.seed = random.next();
    setup.turns = between(random, 2, 5);
    setup.opening_plan = !one_in(random, 5);
    setup.board.width = between(random, 3, 6);
    setup.board.height = between(random, 3, 6);
    setup.board.for_each_cell([&](Cell cell) {
        const std::size_t count = setup.pieces.size();
        const Placement piece{"P" + std::to_string(cell.x) + std::to_string(cell.y),
                              UnitId(random.below(5)),
                              Side::enemy,
                              cell,
                              {},
                              {},
                              2};
        if (count < 2 || one_in(random, 3)) {
            setup.pieces.push_back(piece);
            setup.pieces.back().side = count < 2 ? static_cast<Side>(count) : any<Side>(random);
            if (one_in(random, 8)) setup.pieces.back().unit = UnitId(5);
        } else if (one_in(random, 10)) {
            setup.reinforcements.push_back(piece);
        } else if (one_in(random, 3)) {
            setup.board.set_terrain(cell, one_in(random, 2) ? Terrain::rock : Terrain::chasm);
        }
    });
    return scenario;
}

gridless::Scenario random_scenario(gridless::Rules /*ruleset*/, Random& random) {
    using namespace gridless;
    Scenario scenario;
    for (int i = 0; i < 3; ++i) {
        const Point reach = random_point(random, {7 * metre, 7 * metre});
        scenario.content.units.push_back({{"Unit" + std::to_string(i), "", ""},
                                          "",
                                          between(random, 1, 4),
                                          between(random, 0, 3),
                                          reach.x,
                                          reach.y,
                                          between(random, 0, 2)});
    }
    Setup& setup = scenario.setup;
    setup.id = "random";
    setup.arena = {between(random, 1, 16) * metre, between(random, 1, 16) * metre};
    setup.turns = between(random, 1, 8);
    setup.points_to_win = between(random, 1, 5);
    for (int i = between(random, 0, 3); i > 0; --i) {
        setup.objectives.push_back({"O" + std::to_string(i), random_point(random, setup.arena),
                                    between(random, 0, 3) * metre});
    }
    for (int i = between(random, 1, 6); i > 0; --i) {
        const Side side = any<Side>(random);
        setup.pieces.push_back(
            {"P" + std::to_string(i),
             UnitId(random.below(3)),
             side,
             random_point(random, setup.arena),
             {},
             side == Side::red && one_in(random, 5) ? Brain::idle : Brain::guard});
    }
    return scenario;
}

grid::Action wild_action(const grid::Scenario& scenario, Random& random) {
    const PieceId id(random.below(scenario.piece_count()));
    if (one_in(random, 2)) return grid::Move{id, {between(random, 0, 7), between(random, -1, 7)}};
    grid::Aim aim{grid::AbilityId(random.below(scenario.content.abilities.size())),
                  any<grid::Dir>(random),
                  {}};
    if (one_in(random, 2)) aim.distance = static_cast<std::int16_t>(between(random, 0, 6));
    return grid::Attack{id, aim};
}

gridless::Action wild_action(const gridless::Scenario& scenario, Random& random) {
    const PieceId id(random.below(scenario.piece_count()));
    if (one_in(random, 2))
        return gridless::Shoot{id, PieceId(random.below(scenario.piece_count()))};
    const gridless::Point arena = scenario.setup.arena;
    return gridless::Move{id, random_point(random, {arena.x + gridless::metre, arena.y})};
}

}  // namespace sortie::testing
