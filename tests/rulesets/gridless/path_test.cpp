#include <cmath>
#include <numbers>

#include <fmt/core.h>
#include <gtest/gtest.h>

#include "rulesets/gridless/rules/movement.hpp"
#include "support/arenas.hpp"

// Lengths against closed forms. Each must be the true length, rounded up to a micrometre.

namespace sortie::testing {
namespace {

using namespace gridless;
using std::numbers::pi;

Length micrometres(double metres) { return static_cast<Length>(std::ceil(metres * 1e6 - 1e-6)); }

std::optional<Walk> way(const std::string& unit, const std::string& from, const std::string& to,
                        const std::string& terrain, const std::string& arena = "[20, 12]") {
    const GridlessMatch match =
        arena_battle(fmt::format("arena = {}\nobjectives = []\nterrain = [{}]\npieces = [{{ id = "
                                 "'me', unit = '{}', side = 'blue', at = {} }}]",
                                 arena, terrain, unit, from));
    const auto move = parse_action(match.scenario(), match.state(), "move me " + to);
    return walk(match.scenario(), match.state(), std::get<Move>(*move), any_cost);
}

Length length_of(const std::optional<Walk>& walked) { return walked ? walked->length : -1; }
Length cost_of(const std::optional<Walk>& walked) { return walked ? walked->cost : -1; }

/// Between two points that are each `away` from a circle's centre, on opposite sides.
double round_pillar(double radius, double away) {
    return 2 * std::sqrt(away * away - radius * radius) + 2 * radius * std::asin(radius / away);
}

constexpr const char* pillar = "{ kind = 'wall', at = [10, 6], radius = 1 }";

TEST(Path, RoundAPillar) {
    EXPECT_EQ(length_of(way("dot", "[8, 6]", "12 6", pillar)), 4'511'300);
    EXPECT_EQ(micrometres(2 * std::sqrt(3) + pi / 3), 4'511'300);
    EXPECT_EQ(length_of(way("body", "[8, 6]", "12 6", pillar)), micrometres(round_pillar(1.5, 2)));
}

TEST(Path, FromOneSideOfAPillarToTheOtherIsHalfACircle) {
    EXPECT_EQ(length_of(way("dot", "[9, 6]", "11 6", pillar)), micrometres(pi));
    EXPECT_EQ(length_of(way("body", "[10, 4.5]", "10 7.5", pillar)), micrometres(1.5 * pi));
}

TEST(Path, ATangentIsStraight) {
    EXPECT_EQ(length_of(way("dot", "[8, 5]", "12 5", pillar)), 4 * metre);
    EXPECT_EQ(length_of(way("body", "[8, 4.5]", "12 4.5", pillar)), 4 * metre);
}

TEST(Path, RoundCornersIsExactWhereItIsRational) {
    // Two 3-4-5 triangles and the top of the box, whose corners may be many and in line.
    for (const char* box :
         {"box = [[8, 3], [10, 12]]",
          "corners = [[8, 12], [8, 3], [8.5, 3], [9, 3], [10, 3], [10, 7], [10, 12]]"})
        EXPECT_EQ(
            length_of(way("dot", "[4, 6]", "14 6", fmt::format("{{ kind = 'barrier', {} }}", box))),
            12 * metre);
}

TEST(Path, ABodyRoundsEachCornerOnAnArc) {
    const double turn = std::atan2(3, 4) + std::asin(0.5 / 5);
    EXPECT_EQ(
        length_of(way("body", "[4, 6]", "14 6", "{ kind = 'wall', box = [[8, 3], [10, 12]] }")),
        micrometres(2 * (std::sqrt(25 - 0.25) + 0.5 * turn) + 2));
}

TEST(Path, BetweenTwoPillarsItCrossesOver) {
    // Each reaches the arena's edge, so the way is under one and over the other. It is symmetric
    // about (10, 4).
    const std::string pillars =
        "{ kind = 'wall', at = [5, 0], radius = 5 }, { kind = 'wall', at = [15, 8], radius = 5 }";
    const double to_middle = std::hypot(5, 4);
    const double turn = pi - std::atan2(4, 5) - std::atan2(4, 5) - 2 * std::acos(5 / to_middle);
    EXPECT_EQ(length_of(way("dot", "[0, 4]", "20 4", pillars, "[20, 8]")),
              micrometres(2 * (2 * std::sqrt(to_middle * to_middle - 25) + 5 * turn)));
}

TEST(Path, LeavesAConcaveCornerAndNeverEntersAPocket) {
    const std::string cup =
        "{ kind = 'wall', corners = [[8, 3], [12, 3], [12, 9], [8, 9], [8, 8], [11, 8], [11, 4], "
        "[8, 4]] }";
    EXPECT_EQ(length_of(way("dot", "[11, 4]", "16 6", cup)), (3 + 1 + 4 + 5) * metre);
    EXPECT_EQ(length_of(way("dot", "[4, 6]", "16 6", cup)), (5 + 4 + 5) * metre);
}

TEST(Path, AnExactFitPassesRoundABendAndOneMicrometreLessDoesNot) {
    const auto through = [](const std::string& top) {
        return way("body", "[9.5, 9]", "12.5 9",
                   "{ kind = 'wall', box = [[10, 0], [12, " + top +
                       "]] }, { kind = 'wall', box = [[10, 6], [12, 12]] }");
    };
    EXPECT_EQ(length_of(through("5")), micrometres(3 + pi / 4 + 2 + pi / 4 + 3));
    EXPECT_FALSE(through("5.000001"));
}

TEST(Path, TouchingObstaclesAreGoneRoundAsOne) {
    const std::string twins =
        "{ kind = 'wall', at = [10, 5], radius = 1 }, { kind = 'wall', at = [10, 7], radius = 1 }";
    // From (8, 6), the tangents to a circle about (10, 5) are 2 m long, and one is level.
    EXPECT_EQ(length_of(way("dot", "[8, 6]", "12 6", twins)),
              micrometres(2 * (2 + 2 * std::atan2(1, 2))));
    const std::string boxes =
        "{ kind = 'wall', box = [[8, 3], [10, 6]] }, { kind = 'barrier', box = [[8, 6], [10, 9]] }";
    EXPECT_EQ(length_of(way("dot", "[4, 6]", "14 6", boxes)), 12 * metre);
}

TEST(Path, SlowGroundIsChargedOnLinesAndOnArcs) {
    const std::string mud = "{ kind = 'slow', cost = 3, box = [[9, 0], [10, 12]] }";
    EXPECT_EQ(cost_of(way("dot", "[8, 2]", "11 6", mud)), micrometres(5 + 2 * 5.0 / 3));
    EXPECT_EQ(cost_of(way("dot", "[9, 2]", "9 6", mud)), 4 * metre);
    EXPECT_EQ(
        cost_of(way("dot", "[7, 6]", "13 6", "{ kind = 'slow', at = [10, 6.6], radius = 1 }")),
        micrometres(6 + 1.6));
    // Half of the half circle.
    const auto round = way("dot", "[9, 6]", "11 6", pillar + (", " + mud));
    EXPECT_EQ(length_of(round), micrometres(pi));
    EXPECT_EQ(cost_of(round), micrometres(pi + 2 * pi / 2));
    // A circle through the start's neighbours, 60 degrees round the pillar either way.
    EXPECT_EQ(cost_of(way("dot", "[9, 6]", "11 6",
                          pillar + std::string(", { kind = 'slow', at = [9, 6], radius = 1 }"))),
              micrometres(pi + pi / 3));
}

TEST(Path, TheLargestArenaIsAsExact) {
    const std::string huge = "{ kind = 'wall', at = [500, 500], radius = 490 }";
    EXPECT_EQ(length_of(way("dot", "[0, 0]", "1000 1000", huge, "[1000, 1000]")),
              micrometres(round_pillar(490, 500 * std::numbers::sqrt2)));
    const std::string speck = "{ kind = 'wall', at = [500, 500], radius = 0.000001 }";
    EXPECT_EQ(length_of(way("dot", "[0, 500]", "1000 500", speck, "[1000, 1000]")),
              1'000 * metre + 1);
}

}  // namespace
}  // namespace sortie::testing
