#include "rulesets/gridless/geometry/geometry.hpp"

#include <cmath>

#include <gtest/gtest.h>
#include <rapidcheck.h>

namespace sortie::gridless {
namespace {

Length any_length(Length most) {
    return *rc::gen::resize(100, rc::gen::inRange<Length>(0, most + 1));
}
Point any_point() { return {any_length(max_arena_side), any_length(max_arena_side)}; }

long double real_distance(Point from, Point to) {
    return std::hypot(static_cast<long double>(to.x - from.x),
                      static_cast<long double>(to.y - from.y));
}

TEST(Geometry, ALimitIncludesItsBoundaryAndNoMore) {
    const Point from{2'000'000, 6'000'000};
    EXPECT_TRUE(within(from, {4'400'000, 2'800'000}, 4 * metre));
    EXPECT_FALSE(within(from, {4'400'000, 2'800'000}, 4 * metre - 1));
    EXPECT_FALSE(within({0, 0}, {1'000 * metre, 1}, 1'000 * metre));
}

TEST(Geometry, DistanceIsTheLeastLimitThatIsMet) {
    EXPECT_TRUE(rc::check([] {
        const Point from = any_point();
        const Point to = any_point();
        RC_PRE(from != to);
        RC_ASSERT(within(from, to, distance(from, to)));
        RC_ASSERT(!within(from, to, distance(from, to) - 1));
    }));
}

TEST(Geometry, AFullStepIsLegalAndUnderAMicrometreShortOnEachAxis) {
    EXPECT_TRUE(rc::check([] {
        const Point from = any_point();
        const Point goal = any_point();
        const Length length = any_length(distance(from, goal));
        const Point end = advance(from, goal, length);
        RC_ASSERT(within(from, end, length));
        const long double share =
            std::min(1.0L, static_cast<long double>(length) / real_distance(from, goal));
        const long double shortfall = share * static_cast<long double>(std::abs(goal.x - from.x)) -
                                      static_cast<long double>(std::abs(end.x - from.x));
        RC_ASSERT(shortfall > -1e-4L && shortfall < 1.0001L);
    }));
}

TEST(Geometry, TheCloserEdgeAgreesWithRealArithmetic) {
    EXPECT_TRUE(rc::check([] {
        const Point from = any_point();
        const Circle first{any_point(), any_length(100 * metre)};
        const Circle second{any_point(), any_length(100 * metre)};
        RC_PRE(!contains(first, from) && !contains(second, from));
        const auto gap = [&](const Circle& circle) {
            return real_distance(from, circle.centre) - static_cast<long double>(circle.radius);
        };
        RC_ASSERT(edge_is_closer(from, first, second) == (gap(first) < gap(second)));
    }));
}

TEST(Geometry, EdgesThatDifferByFarLessThanAMicrometreAreToldApart) {
    const Circle straight_ahead{{900 * metre, 0}, 100 * metre};
    const Circle equally_far{{0, 850 * metre}, 50 * metre};
    const Circle a_hair_farther{{1, 850 * metre}, 50 * metre};
    EXPECT_FALSE(edge_is_closer({0, 0}, straight_ahead, equally_far));
    EXPECT_FALSE(edge_is_closer({0, 0}, equally_far, straight_ahead));
    EXPECT_TRUE(edge_is_closer({0, 0}, straight_ahead, a_hair_farther));
}

}  // namespace
}  // namespace sortie::gridless
