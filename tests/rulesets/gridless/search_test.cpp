#include <array>

#include <gtest/gtest.h>

#include "rulesets/gridless/rules/movement.hpp"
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
        const ShortestPaths whole(space, from, ShortestPaths::boundless);
        ShortestPaths on_demand(space, from);
        for (int i = 0; i < 12 && !whole.sources().empty(); ++i) {
            const Point to = random_point(random, setup.arena);
            const auto expected = whole.route_to(to);
            const auto found = on_demand.find_route_to(to);
            ASSERT_EQ(found.has_value(), expected.has_value());
            unreachable += !found && space.foothold(refined(to)) ? 1 : 0;
            if (!found) continue;
            EXPECT_LE(std::abs(found->length() - expected->length()), nano_per_micro);
            bent += found->stretches.size() > 1 ? 1 : 0;
        }
    }
    EXPECT_GT(bent, 60);
    EXPECT_GT(unreachable, 3);
}

TEST(ShortestPaths, DoesNotSearchAWholeForestForAWayIntoAPen) {
    // Four posts of 0.8 m stand 1 m from the middle, so each overlaps the next. Three leave a door.
    const Point middle{27 * metre, 27 * metre};
    const std::array<Point, 4> fence{{{-metre, 0}, {0, -metre}, {0, metre}, {metre, 0}}};
    for (const std::size_t posts : {3U, 4U}) {
        Random random(0);
        FreeSpace space({30 * metre, 30 * metre}, 0);
        for (Length x = 2 * metre; x < 26 * metre; x += 2 * metre) {
            for (Length y = 2 * metre; y < 26 * metre; y += 2 * metre)
                space.add(Shape{{Point{x, y} + random_point(random, {metre / 2, metre / 2}),
                                 metre * 7 / 10},
                                {}},
                          0);
        }
        for (std::size_t i = 0; i < posts; ++i)
            space.add(Shape{{middle + fence.at(i), metre * 8 / 10}, {}}, 0);
        const Point from{metre / 2, 15 * metre};
        const ShortestPaths whole(space, from, ShortestPaths::boundless);
        ShortestPaths on_demand(space, from);
        EXPECT_EQ(on_demand.find_route_to(middle).has_value(), posts == 3);
        EXPECT_EQ(on_demand.find_route_to(middle + Point{metre / 10, 0}).has_value(), posts == 3);
        EXPECT_TRUE(posts == 3 || on_demand.sources().size() < whole.sources().size() / 2);
        EXPECT_TRUE(on_demand.find_route_to({29 * metre, 29 * metre}));
    }
}

}  // namespace
}  // namespace sortie::testing
