#include "support/random_scenarios.hpp"

#include <string>

#include "support/draws.hpp"

namespace sortie::testing {
namespace {

/// The contract's rules alone.
grid::Content plain_content(Random& random) {
    grid::Content content;
    for (int i = 0; i < 5; ++i) {
        grid::Ability& ability = content.abilities.emplace_back();
        ability.id = "Ability" + std::to_string(i);
        ability.kind = static_cast<grid::AimKind>(random.below(3));
        ability.effects = {grid::hit_effect(between(random, 0, 2)),
                           grid::push_effect(static_cast<grid::PushKind>(random.below(3)))};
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
        unit.abilities = {AbilityId(random.below(2)), AbilityId(2 + random.below(3))};
    }
    return content;
}

template <class Enum>
Enum any_up_to(Enum last, Random& random) {
    return static_cast<Enum>(random.below(static_cast<std::uint64_t>(last) + 1));
}

grid::Effect random_effect(Random& random) {
    using namespace grid;
    Effect effect{one_in(random, 4) ? Verb::hit : any_up_to(Verb::reshape, random)};
    const bool has_area = effect.verb != Verb::dash && effect.verb != Verb::leap;
    if (has_area && one_in(random, 2)) effect.area = any_up_to(Area::pattern, random);
    if (effect.area == Area::pattern)
        effect.pattern = {{between(random, -2, 2), between(random, -2, 2)}, {1, 1}};
    if (effect.verb == Verb::hit || effect.verb == Verb::repair || effect.verb == Verb::toss)
        effect.amount = between(random, 1, 2);
    if (effect.verb == Verb::push) effect.way = any_up_to(PushKind::inward, random);
    if (effect.verb == Verb::reshape) effect.terrain = any<Terrain>(random);
    if (effect.verb == Verb::summon) {
        effect.unit = UnitId(random.below(5));
        effect.neutral = one_in(random, 3);
    }
    return effect;
}

void enrich(grid::Content& content, Random& random) {
    using namespace grid;
    constexpr std::array<RuleSource, 5> afflictions{
        standard::fire, standard::frozen, standard::webbed, standard::smoke, standard::water};
    content.rules = {between(random, 0, 2), !one_in(random, 3)};
    for (Ability& ability : content.abilities) {
        if (one_in(random, 5)) continue;
        if (ability.kind != AimKind::artillery && one_in(random, 3))
            ability.kind = one_in(random, 3) ? AimKind::self : AimKind::beam;
        ability.effects.clear();
        for (int i = between(random, 1, 3); i > 0; --i)
            ability.effects.push_back(random_effect(random));
        ability.uses = one_in(random, 4) ? between(random, 1, 2) : 0;
        ability.webs = one_in(random, 3);
    }
    for (Unit& unit : content.units) {
        unit.armour = one_in(random, 6) ? 1 : 0;
        if (one_in(random, 4)) unit.immune = {afflictions[random.below(afflictions.size())]};
        if (one_in(random, 6)) unit.ward = UnitId(random.below(5));
    }
}

grid::CellSet some_cells(const grid::Board& board, std::uint64_t odds, Random& random) {
    grid::CellSet cells(grid::Cell{between(random, 0, board.width - 1), board.height - 1});
    board.for_each_cell([&](grid::Cell cell) {
        if (one_in(random, odds)) cells.insert(cell);
    });
    return cells;
}

void enrich_ground(grid::Setup& setup, Random& random) {
    using namespace grid;
    Board& board = setup.board;
    board.for_each_cell([&](Cell cell) {
        Tile tile = board.tile(cell);
        if (tile.terrain == Terrain::rock && one_in(random, 2)) tile.terrain = Terrain::crag;
        if (tile.terrain == Terrain::ground && one_in(random, 4))
            tile.terrain = one_in(random, 2) ? Terrain::water : Terrain::forest;
        tile.fire = tile.terrain == Terrain::ground && one_in(random, 8);
        tile.smoke = one_in(random, 14);
        board.set_tile(cell, tile);
    });
    for (int i = between(random, -1, 2); i > 0; --i) {
        setup.hazards.push_back({any<HazardKind>(random), some_cells(board, 12, random),
                                 between(random, 1, 2), between(random, 0, 2)});
    }
}

void enrich_mission(grid::Scenario& scenario, Random& random) {
    using namespace grid;
    Setup& setup = scenario.setup;
    setup.mission = any<Mission>(random);
    if (setup.mission == Mission::destroy) setup.pieces[1].target = true;
    if (setup.mission == Mission::hold) setup.zone = some_cells(setup.board, 8, random);
    if (setup.mission == Mission::escort) {
        setup.pieces[one_in(random, 4) ? 0 : setup.pieces.size() - 1].unit = UnitId(5);
        for (int y = 0; y < setup.board.height; ++y) setup.zone.insert({setup.board.width - 1, y});
    }
    for (Placement& piece : setup.pieces) {
        if (one_in(random, 3)) piece.statuses = {StatusId(random.below(3))};
        if (one_in(random, 3)) piece.hp = 1;
        piece.keep =
            piece.side == Side::neutral && !scenario.unit(piece.unit).cargo && one_in(random, 3);
    }
    setup.bonuses = {{one_in(random, 2) ? BonusGoal::intact : BonusGoal::kills}};
    if (setup.opening_plan && one_in(random, 4)) setup.deploy = some_cells(setup.board, 4, random);
}

/// One that moves pieces about, and seldom hurts them.
grid::Ability shuffling_ability(Random& random) {
    using namespace grid;
    constexpr std::array verbs{Verb::push, Verb::push, Verb::push, Verb::push, Verb::pull,
                               Verb::swap, Verb::toss, Verb::dash, Verb::leap};
    Ability ability;
    ability.kind = any_up_to(one_in(random, 4) ? AimKind::self : AimKind::artillery, random);
    if (ability.kind == AimKind::artillery) ability.range = {between(random, 1, 2), 2};
    ability.effects = {hit_effect(one_in(random, 5) ? 1 : 0)};
    for (int i = one_in(random, 4) ? 2 : 1; i > 0; --i) {
        Effect& effect = ability.effects.emplace_back(push_effect(PushKind::forward));
        effect.verb = verbs[random.below(verbs.size())];
        if (effect.verb == Verb::toss) effect.amount = 1;
        if (effect.verb == Verb::push && one_in(random, 2))
            effect.way = one_in(random, 3) ? PushKind::back : PushKind::outward;
    }
    if (one_in(random, 8)) ability.effects.push_back(random_effect(random));
    return ability;
}

}  // namespace

grid::Scenario cramped_scenario(Random& random) {
    using namespace grid;
    Scenario scenario{plain_content(random), {}};
    Setup& setup = scenario.setup;
    setup.id = "cramped";
    setup.seed = random.next();
    setup.board.width = between(random, 3, 5);
    setup.board.height = between(random, 2, 3);
    CellSet free = setup.board.cells();
    const auto take_cell = [&] {
        CellSet rest = free;
        for (int i = between(random, 1, free.size()); i > 1; --i) rest.take_first();
        free.erase(rest.first());
        return rest.first();
    };
    const auto add = [&](std::size_t number, Side side) -> Unit& {
        setup.pieces.push_back({"P" + std::to_string(number), UnitId(number), side, take_cell()});
        return scenario.content.units[number];
    };
    for (std::size_t i = 0; i < 3; ++i) {
        Ability& ability = scenario.content.abilities.emplace_back(shuffling_ability(random));
        ability.id = "Shuffle" + std::to_string(i);
        Unit& unit = add(i, Side::squad);
        unit.abilities = {AbilityId(scenario.content.abilities.size() - 1)};
        unit.move = between(random, 0, 2);
        unit.hp = between(random, 2, 5);
        unit.pushable = true;
    }
    Unit& target = add(3, Side::enemy);
    target.hp = between(random, 1, 6);
    target.pushable = one_in(random, 4);
    if (one_in(random, 2)) target.abilities.clear();
    setup.pieces.back().target = true;
    setup.mission = Mission::destroy;
    if (one_in(random, 3)) add(4, Side::enemy);
    if (one_in(random, 3)) add(5, Side::neutral);
    for (int spare = between(random, 1, 4); free.size() > spare;) {
        constexpr std::array grounds{Tile{Terrain::rock}, Tile{Terrain::rock}, Tile{Terrain::rock},
                                     Tile{Terrain::chasm}, Tile{Terrain::ground, true}};
        setup.board.set_tile(take_cell(), grounds[random.below(grounds.size())]);
    }
    return scenario;
}

grid::Scenario plain_scenario(Random& random) {
    using namespace grid;
    Scenario scenario{plain_content(random), {}};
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

grid::Scenario rich_scenario(Random& random) {
    grid::Scenario scenario = plain_scenario(random);
    enrich(scenario.content, random);
    enrich_ground(scenario.setup, random);
    enrich_mission(scenario, random);
    return scenario;
}

grid::Scenario random_scenario(grid::Rules /*ruleset*/, Random& random) {
    if (one_in(random, 3)) return scenario_with_mechanics(random);
    return one_in(random, 3) ? plain_scenario(random) : rich_scenario(random);
}

grid::Action wild_action(const grid::Scenario& scenario, Random& random) {
    const PieceId id(random.below(scenario.piece_count()));
    if (one_in(random, 2)) return grid::Move{id, {between(random, 0, 7), between(random, -1, 7)}};
    grid::Aim aim{
        AbilityId(random.below(scenario.content.abilities.size())), any<grid::Dir>(random), {}};
    if (one_in(random, 2)) aim.distance = static_cast<std::int16_t>(between(random, 0, 6));
    if (scenario.ability(aim.ability).kind == grid::AimKind::ranged)
        aim = {aim.ability, {}, {}, 0, grid::Cell{between(random, 0, 7), between(random, 0, 7)}};
    return grid::Attack{id, aim};
}

}  // namespace sortie::testing
