#include <gtest/gtest.h>

#include "rulesets/gridless/rules/movement.hpp"
#include "support/arenas.hpp"
#include "support/effort.hpp"
#include "support/random_scenarios.hpp"

namespace sortie::testing {
namespace {

using namespace gridless;

TEST(BoxIndex, FindsEveryBoxThatMeetsAnotherInOrder) {
    Random random(0);
    const Point area{20 * metre, 12 * metre};
    // Some lie partly or wholly outside.
    const auto draw_box = [&] {
        const Point corner = random_point(random, area * 2) - Point{5 * metre, 5 * metre};
        return Bounds{corner, corner + random_point(random, {4 * metre, 4 * metre})};
    };
    BoxIndex index({{}, area});
    std::vector<Bounds> boxes;
    while (boxes.size() < 150) index.add(boxes.emplace_back(draw_box()));
    std::size_t offered = 0;
    for (int i = 0; i < 200; ++i) {
        const Bounds box = draw_box();
        std::vector<std::size_t> expected;
        for (std::size_t number = 0; number < boxes.size(); ++number) {
            if (boxes[number].meets(box)) expected.push_back(number);
        }
        std::vector<std::size_t> found;
        index.for_each_near(box, [&](std::size_t number) {
            ++offered;
            if (boxes[number].meets(box)) found.push_back(number);
        });
        EXPECT_EQ(found, expected);
    }
    EXPECT_LT(offered, 200 * boxes.size() / 4);
}

TEST(ShortestPaths, FindsOnDemandWhatItFindsAllAtOnce) {
    int bent = 0;
    int unreachable = 0;
    for (std::uint64_t seed = 0; seed < effort(120, 5'000); ++seed) {
        SCOPED_TRACE("seed " + std::to_string(seed));
        Random random(seed);
        const gridless::Setup setup = rich_arena(random, metre, 24).setup;
        const FreeSpace space =
            free_space_in(setup, Length(seed % 3) * metre / 2, {{}, setup.arena});
        const Point from = random_point(random, setup.arena);
        Allowance unlimited;
        ShortestPaths whole(space, from, ShortestPaths::boundless);
        whole.search(unlimited);
        ShortestPaths on_demand(space, from);
        for (int i = 0; i < 12 && !whole.sources().empty(); ++i) {
            const Point to = random_point(random, setup.arena);
            const auto expected = whole.route_to(to);
            const auto found = on_demand.find_route_to(to, unlimited);
            ASSERT_EQ(found.has_value(), expected.has_value());
            if (const auto end = space.foothold(refined(to))) {
                EXPECT_EQ(space.separates(whole.sources().front().at, *end), !expected);
                unreachable += expected ? 0 : 1;
            }
            if (!found) continue;
            EXPECT_LE(std::abs(found->length() - expected->length()), nano_per_micro);
            bent += found->stretches.size() > 1 ? 1 : 0;
        }
    }
    EXPECT_GT(bent, 60);
    EXPECT_GT(unreachable, 3);
}

TEST(ShortestPaths, FindsOnDemandTheWayThroughAMazeOfPosts) {
    Random random(5);
    FreeSpace space({40 * metre, 20 * metre}, metre / 2);
    for (Length row = 0; row < 3; ++row) {  // Each leaves a gap at the other end from the last.
        for (Length post = 0; post < 12; ++post) {
            const Length along = (5 + 14 * post) * metre / 10;
            space.add(
                {{{(row + 1) * 10 * metre, row == 1 ? 20 * metre - along : along}, metre / 2}, {}},
                metre / 2);
        }
    }
    for (int loose = 0; loose < 60; ++loose)
        space.add({{random_point(random, {40 * metre, 20 * metre}), metre / 4}, {}}, metre / 2);
    const Point from{metre, metre};
    Allowance allowance;
    ShortestPaths whole(space, from, ShortestPaths::boundless);
    whole.search(allowance);
    ShortestPaths on_demand(space, from);
    int pauses = 0;
    int winding = 0;
    for (int i = 0; i < 200; ++i) {
        const Point to = random_point(random, {40 * metre, 20 * metre});
        const auto expected = whole.route_to(to);
        const auto search = [&] { return on_demand.find_route_to(to, allowance); };
        auto answer = allowance.attempt(search);
        for (; !answer; ++pauses) answer = allowance.attempt(search);
        const std::optional<Route>& found = *answer;
        ASSERT_EQ(found.has_value(), expected.has_value());
        if (!found) continue;
        EXPECT_LE(std::abs(found->length() - expected->length()), nano_per_micro);
        winding += found->length() > refined(45 * metre) ? 1 : 0;
    }
    EXPECT_GT(winding, 10);
    EXPECT_GT(pauses, 0);
}

/// How many attempts the work takes.
template <class Work>
int attempts_at(Allowance& allowance, const Work& work) {
    int attempts = 1;
    while (!allowance.attempt(work)) ++attempts;
    return attempts;
}

TEST(PathCache, PausesTheSearchForALongMoveAndFindsTheSameWay) {
    const GridlessMatch match = maze_battle(100);
    const Move move{PieceId(0), {44 * metre, 29 * metre}};
    const auto expected = walk(match.scenario(), match.state(), move, 100 * metre);
    ASSERT_TRUE(expected);
    PathCache paths;
    std::optional<Walk> found;
    const auto search = [&] {
        return found = walk(match.scenario(), match.state(), move, 100 * metre, &paths);
    };
    EXPECT_GT(attempts_at(paths.allowance, search), 1);
    ASSERT_TRUE(found);
    EXPECT_EQ(found->route.outline(), expected->route.outline());
    // A smaller budget is a search of its own.
    EXPECT_FALSE(walk(match.scenario(), match.state(), move, expected->cost - 1, &paths));
}

TEST(PathCache, EndsPausedWorkThatSearchesFromThreePlaces) {
    const GridlessMatch match = maze_battle(4);
    PathCache paths;
    const auto count_routes = [&] {
        int found = 0;
        for (const Length y : {metre, 2 * metre, 3 * metre}) {
            const Circle body{{metre, y}, metre / 4};
            found +=
                paths.route(match.scenario().setup, body, {}, {59 * metre, 29 * metre}) ? 1 : 0;
        }
        return found;
    };
    std::optional<int> found;
    for (int attempts = 0; attempts < 1'000 && !found; ++attempts)
        found = paths.allowance.attempt(count_routes);
    EXPECT_EQ(found, 3);
}

TEST(ReachSearch, GrowsInSlicesToTheSameRegion) {
    const GridlessMatch match = maze_battle(50);
    const Piece& me = match.state().pieces[0];
    const auto tips_after = [&](bool pauses) {
        const auto search = reach_search(match.scenario(), match.state(), me, me.at, 50 * metre);
        Allowance allowance;
        const auto advance = [&] { return search->advance(allowance); };
        EXPECT_TRUE(pauses ? attempts_at(allowance, advance) > 10 : advance());
        std::vector<Point> tips;
        for (const Region::Fan& fan : search->region().fans) {
            for (const Region::Ray& ray : fan) tips.push_back(ray.to);
        }
        return tips;
    };
    EXPECT_EQ(tips_after(true), tips_after(false));
}

TEST(FreeSpace, IsSeparatedByAWallUnlessTheBodyFitsThroughItsDoor) {
    // The door is 1 m wide, between a post and a box that each reach an edge of the arena.
    for (const Length radius : {metre / 2, metre / 2 + 1}) {
        FreeSpace space({20 * metre, 10 * metre}, radius);
        space.add({{{10 * metre, 2 * metre}, 2 * metre}, {}}, radius);
        space.add({{},
                   {{9 * metre, 5 * metre},
                    {11 * metre, 5 * metre},
                    {11 * metre, 10 * metre},
                    {9 * metre, 10 * metre}}},
                  radius);
        const FinePoint west = refined(Point{2 * metre, 8 * metre});
        EXPECT_EQ(space.separates(west, refined(Point{18 * metre, 8 * metre})), radius > metre / 2);
        EXPECT_FALSE(space.separates(west, refined(Point{2 * metre, metre})));
    }
}

}  // namespace
}  // namespace sortie::testing
