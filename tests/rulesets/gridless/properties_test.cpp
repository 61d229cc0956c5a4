#include <algorithm>
#include <cmath>
#include <complex>

#include <gtest/gtest.h>

#include "rulesets/gridless/rules/knockback.hpp"
#include "rulesets/gridless/rules/movement.hpp"
#include "rulesets/gridless/rules/sight.hpp"
#include "support/draws.hpp"
#include "support/random_scenarios.hpp"

// What holds in any arena. The oracles are in floating point, and share no code with the rules.

namespace sortie::testing {
namespace {

using namespace gridless;
using Real = std::complex<double>;

Real real(Point point) { return {static_cast<double>(point.x), static_cast<double>(point.y)}; }

/// In micrometres, and negative inside.
double signed_distance(const Shape& shape, Real point) {
    if (shape.is_round())
        return std::abs(point - real(shape.circle.centre)) -
               static_cast<double>(shape.circle.radius);
    double least = INFINITY;
    double winding = 0;
    for (std::size_t i = 0; i < shape.corners.size(); ++i) {
        const Real a = real(shape.side(i).first) - point;
        const Real b = real(shape.side(i).second) - point;
        least = std::min(least, std::abs(a + (b - a) * std::clamp((a / (a - b)).real(), 0.0, 1.0)));
        winding += std::arg(b * std::conj(a));
    }
    return std::abs(winding) > 3.5 ? -least : least;
}

/// How deep the piece's body would be in anything that it may not overlap.
double intrusion(const Scenario& scenario, const State& state, const Piece& piece, Real at) {
    const auto radius = static_cast<double>(scenario.unit(piece.unit).radius);
    const Real space = real(scenario.setup.arena) - at;
    double most = radius - std::min({at.real(), at.imag(), space.real(), space.imag()});
    for (const Feature& feature : scenario.setup.terrain) {
        if (feature.is_solid() || feature.kind == Terrain::pit)
            most = std::max(most,
                            (feature.is_solid() ? radius : 0) - signed_distance(feature.shape, at));
    }
    for (const Piece& other : state.pieces) {
        if (other.id != piece.id)
            most = std::max(most, radius - signed_distance({body_of(scenario, other), {}}, at));
    }
    return most;
}

class RandomArenas : public ::testing::Test {
protected:
    /// The same arenas every time, unless `--gtest_shuffle` asks for others.
    template <class Examine>
    void in_each(std::uint64_t count, Examine examine) {
        const auto batch = static_cast<std::uint64_t>(
            GTEST_FLAG_GET(shuffle) ? ::testing::UnitTest::GetInstance()->random_seed() : 0);
        for (std::uint64_t seed = batch * count; seed < (batch + 1) * count && !HasFailure();
             ++seed) {
            SCOPED_TRACE("arena " + std::to_string(seed));
            random = Random(seed);
            step = seed % 5 == 0 ? largest_step : metre / 2;
            scenario = rich_arena(random, step, 14);
            state = start(scenario);
            examine(state.pieces[0]);
        }
    }

    /// Half are on the lattice that the terrain is on, where the degenerate cases are.
    Point any_point() {
        return random_point(random, scenario.setup.arena, one_in(random, 2) ? step / 2 : 1);
    }

    std::optional<Walk> way(const Move& move) const {
        const auto is_free = [&](Point at) {
            return fits(scenario, state, state.get(move.id), at);
        };
        if (!is_free(move.to) || !std::all_of(move.via.begin(), move.via.end(), is_free))
            return std::nullopt;
        return walk(scenario, state, move, any_cost);
    }

    /// Whether the region holds the point just if `is_in` does, unless a border is near.
    template <class IsIn>
    bool agrees(const Region& region, Point point, IsIn is_in) const {
        const bool truth = is_in(point);
        if (region.contains(point) == truth) return true;
        for (Angle i = 0; i < 64; ++i) {
            const Length reach = region.tolerance * (1 + i % 4);
            if (is_in(point + Direction::at(full_turn / 64 * i).times(reach)) != truth) return true;
        }
        return false;
    }

    Random random{0};
    Length step = 0;
    Scenario scenario;
    State state;
};

TEST_F(RandomArenas, SightIsSymmetricAndNeverPassesThroughAWall) {
    int blocked = 0;
    in_each(150, [&](const Piece&) {
        for (int i = 0; i < 60; ++i) {
            const Point a = any_point();
            const Point b = any_point();
            const bool is_seen = sees(scenario.setup, a, b);
            ASSERT_EQ(is_seen, sees(scenario.setup, b, a));
            blocked += is_seen ? 0 : 1;
            constexpr int samples = 16;
            double to_wall = INFINITY;
            double to_any = INFINITY;
            for (const Feature& feature : scenario.setup.terrain) {
                for (int part = 0; part <= samples && feature.is_opaque(); ++part) {
                    const double gap = signed_distance(
                        feature.shape, real(a) + real(b - a) * (1.0 * part / samples));
                    to_any = std::min(to_any, gap);
                    if (feature.kind == Terrain::wall && a != b) to_wall = std::min(to_wall, gap);
                }
            }
            ASSERT_TRUE(is_seen ? to_wall > -0.01 : to_any < std::abs(real(b - a)) / samples);
        }
    });
    EXPECT_GT(blocked, 1'000);
}

TEST_F(RandomArenas, NoPathCrossesAnObstacleOrBeatsTheStraightLine) {
    int bent = 0;
    in_each(150, [&](const Piece& piece) {
        for (int i = 0; i < 12; ++i) {
            const Point to = any_point();
            const auto found = way({piece.id, to});
            if (!found || to == piece.at) continue;
            ASSERT_GE(found->length, distance(piece.at, to));
            ASSERT_GE(found->cost, found->length);
            bent += found->route.stretches.size() > 1 ? 1 : 0;
            Real last = real(piece.at);
            for (const Stretch& stretch : found->route.stretches) {
                ASSERT_LT(std::abs(real(stretch.at(0)) / 1e3 - last), 0.1) << "it jumps";
                for (Nano part = 0; part <= 16; ++part) {
                    last = real(stretch.at(stretch.line.length * part / 16)) / 1e3;
                    ASSERT_LT(intrusion(scenario, state, piece, last), 0.05);
                }
            }
            ASSERT_LT(std::abs(real(to) - last), 0.1);
        }
    });
    EXPECT_GT(bent, 200);
}

TEST_F(RandomArenas, NoDetourIsShorterAndTheWayBackIsAsLong) {
    in_each(120, [&](Piece& piece) {
        const Point to = any_point();
        if (!fits(scenario, state, piece, to)) return;
        const auto direct = way({piece.id, to});
        for (int i = 0; i < 10; ++i) {
            const auto detour = way({piece.id, to, {any_point()}});
            ASSERT_TRUE(!detour || (direct && direct->length <= detour->length + 1));
        }
        const Point from = std::exchange(piece.at, to);
        const auto back = way({piece.id, from});
        ASSERT_EQ(direct.has_value(), back.has_value());
        ASSERT_TRUE(!direct || !back || std::abs(direct->length - back->length) <= 1);
    });
}

TEST_F(RandomArenas, NoPushEndsInAnOverlapOrPassesThroughAnything) {
    std::array<int, 3> ends{};
    in_each(200, [&](Piece& piece) {
        for (int i = 0; i < 30; ++i) {
            const Length length = between(random, 1, 8) * step;
            const Point aim = one_in(random, 3) ? state.pieces[random.below(state.pieces.size())].at
                                                : any_point();
            const Slide slide = slide_of(scenario, state, piece, aim - piece.at, length);
            ++ends[static_cast<std::size_t>(slide.end)];
            ASSERT_TRUE(within(piece.at, slide.to, length + 2));
            for (int part = 0; part < 8; ++part)
                ASSERT_LT(intrusion(scenario, state, piece,
                                    real(piece.at) + real(slide.to - piece.at) * (part / 8.0)),
                          3);
            if (slide.end == Slide::End::fall) continue;
            piece.at = slide.to;
            ASSERT_LT(intrusion(scenario, state, piece, real(piece.at)), 1e-6);
            ASSERT_EQ(broken_invariant(scenario, state).value_or(""), "");
        }
    });
    for (const int count : ends) EXPECT_GT(count, 100);
}

TEST_F(RandomArenas, TheDrawnRegionAgreesWithCheck) {
    int legal = 0;
    in_each(100, [&](const Piece& piece) {
        if (piece.side != Side::blue) return;
        const Length budget = move_budget(scenario, state, piece);
        const auto search = reach_search(scenario, state, piece, piece.at, budget);
        for (Allowance allowance; !search->is_finished();)
            allowance.attempt([&] { return search->advance(allowance); });
        const Region& region = search->region();
        const auto is_legal = [&](Point at) { return !check(scenario, state, Move{piece.id, at}); };
        for (int i = 0; i < 80; ++i) {
            const Point at = piece.at - Point{budget, budget} +
                             random_point(random, Point{budget, budget} * 2, 1);
            legal += is_legal(at) ? 1 : 0;
            ASSERT_TRUE(agrees(region, at, is_legal)) << at.x << ", " << at.y;
        }
    });
    EXPECT_GT(legal, 1'000);
}

TEST_F(RandomArenas, TheDrawnSightAgreesWithTheRules) {
    in_each(60, [&](const Piece& piece) {
        const Region region =
            visible_region(scenario.setup, piece.at, distance({}, scenario.setup.arena));
        const auto is_seen = [&](Point at) {
            return scenario.setup.in_arena(at) && sees(scenario.setup, piece.at, at);
        };
        const auto& terrain = scenario.setup.terrain;
        const auto is_by_screen = [&](Point at) {
            return std::any_of(terrain.begin(), terrain.end(), [&](const Feature& feature) {
                return feature.kind == Terrain::screen &&
                       compare_distance(feature.shape, at, 0) <= 0;
            });
        };
        for (int i = 0; i < 80; ++i) {
            const Point at = random_point(random, scenario.setup.arena, 1);
            ASSERT_TRUE(is_by_screen(at) || agrees(region, at, is_seen)) << at.x << ", " << at.y;
        }
    });
}

TEST_F(RandomArenas, AMoveThatIsCutShortIsLegal) {
    in_each(100, [&](const Piece& piece) {
        for (int i = 0; i < 8 && piece.side == Side::blue; ++i) {
            const auto move = cut_short(scenario, state, {piece.id, any_point()},
                                        move_budget(scenario, state, piece));
            ASSERT_TRUE(!move || !check(scenario, state, *move));
        }
    });
}

}  // namespace
}  // namespace sortie::testing
