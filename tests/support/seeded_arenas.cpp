#include <algorithm>
#include <string>

#include "rulesets/gridless/rules/movement.hpp"
#include "support/draws.hpp"
#include "support/random_scenarios.hpp"

namespace sortie::testing {
namespace {

using namespace gridless;

Length length_below(Random& random, Length most, Length grain) {
    return static_cast<Length>(random.below(static_cast<std::uint64_t>(most / grain) + 1)) * grain;
}

/// On a coarse lattice, so that shapes often touch and corners are often in line.
Shape random_shape(Random& random, Point arena, Length step) {
    const Point at = random_point(random, arena, step);
    if (one_in(random, 3)) return {{at, between(random, 1, 3) * step}, {}};
    const auto near = [&] {
        const Point corner = at + Point{between(random, -4, 4), between(random, -4, 4)} * step;
        return Point{std::clamp<Length>(corner.x, 0, arena.x),
                     std::clamp<Length>(corner.y, 0, arena.y)};
    };
    for (;;) {
        Shape polygon{{}, {near(), near()}};
        const auto [a, b] = polygon.side(0);
        if (one_in(random, 2)) polygon.corners = {a, {b.x, a.y}, b, {a.x, b.y}};
        for (int i = between(random, 1, 4); polygon.corners.size() < 4 && i > 0; --i)
            polygon.corners.push_back(near());
        if (one_in(random, 4)) polygon.corners.push_back(near());
        if (!sides_that_meet(polygon)) return polygon;
    }
}

Impact random_impact(Random& random, Length step) {
    return {between(random, 0, 2), one_in(random, 2) ? 0 : between(random, 1, 4) * step,
            between(random, 0, 6) * step, between(random, 0, 1)};
}

Content rich_content(Random& random, Length step) {
    Content content;
    content.range_between = any<Measure>(random);
    content.long_moves = one_in(random, 2);
    for (int i = 0; i < 4; ++i) {
        content.abilities.push_back({{"Ability" + std::to_string(i), "", ""},
                                     any<Flight>(random),
                                     between(random, 1, 2),
                                     between(random, 0, 16) * step,
                                     random_impact(random, step),
                                     i % 2 == 0});
    }
    for (int i = 0; i < 4; ++i) {
        Unit unit{{"Unit" + std::to_string(i), "", ""},
                  "",
                  between(random, 1, 4),
                  between(random, 1, 2),
                  between(random, 0, 8) * step,
                  between(random, 0, 12) * step,
                  between(random, 0, 2)};
        unit.radius = between(random, 0, 2) * step / 2;
        unit.abilities = {AbilityId(random.below(2)), AbilityId(2 + random.below(2))};
        unit.pushable = !one_in(random, 8);
        if (one_in(random, 3)) unit.explode = random_impact(random, step);
        content.units.push_back(unit);
    }
    content.brains.push_back({{"Own", "", ""}, Brain::hunter, {50, 0, 10, 0, 5, 5, 5, 5, 0, step}});
    return content;
}

/// It is left out if it finds no room.
void place_piece(Scenario& scenario, Side side, Length step, Random& random) {
    Setup& setup = scenario.setup;
    Placement piece{
        "P" + std::to_string(setup.pieces.size()), UnitId(random.below(4)), side, {}, {}};
    if (side == Side::red) piece.brain = any<Brain>(random);
    if (piece.brain == Brain::hunter && one_in(random, 2)) piece.custom_brain = CustomBrainId(0);
    const State placed = start(scenario);
    for (int tries = 0; tries < 50; ++tries) {
        piece.at = random_point(random, setup.arena, step / 2);
        if (fits(scenario, placed, {piece.at, PieceId(max_pieces), piece.unit}, piece.at))
            return setup.pieces.push_back(piece);
    }
}

void add_objectives(Setup& setup, Length step, Random& random) {
    for (int i = between(random, 0, 3); i > 0; --i)
        setup.objectives.push_back({"O" + std::to_string(i), random_point(random, setup.arena),
                                    between(random, 0, 3) * step});
}

}  // namespace

Point random_point(Random& random, Point arena, Length grain) {
    if (grain == 0) grain = one_in(random, 2) ? metre : 1;
    return {length_below(random, arena.x, grain), length_below(random, arena.y, grain)};
}

Scenario plain_arena(Random& random) {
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
    add_objectives(setup, metre, random);
    for (int i = between(random, 1, 6); i > 0; --i) {
        const Side side = one_in(random, 2) ? Side::blue : Side::red;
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

Scenario rich_arena(Random& random, Length step, int most_features) {
    Scenario scenario{rich_content(random, step), {}};
    Setup& setup = scenario.setup;
    setup.id = "random";
    setup.arena = Point{between(random, 12, 20), between(random, 12, 20)} * step;
    setup.turns = between(random, 1, 3);
    setup.points_to_win = between(random, 1, 4);
    setup.pool = {one_in(random, 3) ? 3 : 0, one_in(random, 3) ? 3 : 0};
    add_objectives(setup, step, random);
    for (int i = between(random, 0, most_features); i > 0; --i) {
        Feature& feature = setup.terrain.emplace_back(
            Feature{any<Terrain>(random), random_shape(random, setup.arena, step)});
        if (feature.kind == Terrain::slow) feature.cost = between(random, 1, 3);
        feature.cover = one_in(random, 3) ? 1 : 0;
    }
    for (const Side side : {Side::blue, Side::red}) place_piece(scenario, side, step, random);
    setup.elimination = setup.pieces.size() == 2 && one_in(random, 2);
    for (int i = between(random, 0, 3); i > 0; --i)
        place_piece(scenario, any<Side>(random), step, random);
    return setup.pieces.empty() ? rich_arena(random, step, most_features) : scenario;
}

Scenario random_scenario(Rules /*ruleset*/, Random& random) {
    if (one_in(random, 4)) return arena_with_mechanics(random);
    if (one_in(random, 2)) return plain_arena(random);
    return rich_arena(random, one_in(random, 8) ? largest_step : metre / 2, 6);
}

Action wild_action(const Scenario& scenario, Random& random) {
    const auto any_piece = [&] { return PieceId(random.below(scenario.piece_count())); };
    const auto any_point = [&] {
        return random_point(random, scenario.setup.arena + Point{metre, 0});
    };
    const PieceId id = any_piece();
    if (!scenario.content.abilities.empty() && one_in(random, 2)) {
        const AbilityId ability(random.below(scenario.content.abilities.size()));
        return Attack{id, ability, one_in(random, 2) ? Aim(any_piece()) : Aim(any_point())};
    }
    if (one_in(random, 2)) return Shoot{id, any_piece()};
    Move move{id, any_point()};
    while (one_in(random, 4) && move.via.size() < max_waypoints) move.via.push_back(any_point());
    return move;
}

}  // namespace sortie::testing
