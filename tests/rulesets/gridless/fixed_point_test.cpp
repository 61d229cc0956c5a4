#include "rulesets/gridless/geometry/fixed_point.hpp"

#include <cmath>
#include <numbers>

#include <gtest/gtest.h>

#include "sortie/parts/random.hpp"

namespace sortie::gridless {
namespace {

double error_of(Length fixed, unsigned bits, long double real) {
    return static_cast<double>(
        std::abs(std::ldexp(static_cast<long double>(fixed), -static_cast<int>(bits)) - real));
}

TEST(Fine, ARootIsExactAtEverySizeAndBesideEverySquare) {
    Random random(1);
    for (unsigned i = 0; i < 6'300; ++i) {
        const auto root = static_cast<Length>(random.next() >> (1 + i % 63)) / 2 + 1;
        ASSERT_EQ(floor_root(squared(root) - 1), root - 1);
        ASSERT_EQ(floor_root(squared(root)), root);
        ASSERT_EQ(floor_root(squared(root + 1) - 1), root);
        ASSERT_EQ(ceiling_root(squared(root) + 1), root + 1);
        ASSERT_LE(rough_root(squared(root + 1) - 1), root);
        ASSERT_GE(rough_root(squared(root)), root - root / 1'000);
    }
}

// Over the largest arena, an error of 1e-15 is a thousandth of a nanometre.
TEST(Fine, AnglesAndHeadingsAgreeWithTheLibrary) {
    EXPECT_LT(error_of(half_turn, angle_bits, std::numbers::pi_v<long double>), 1e-15);
    Random random(2);
    for (int i = 0; i < 5'000; ++i) {
        const auto angle = static_cast<Angle>(random.below(full_turn));
        const long double radians =
            std::ldexp(static_cast<long double>(angle), -static_cast<int>(angle_bits));
        const Direction heading = Direction::at(angle);
        ASSERT_LT(error_of(heading.unit.x, Direction::bits, std::cos(radians)), 1e-15);
        ASSERT_LT(error_of(heading.unit.y, Direction::bits, std::sin(radians)), 1e-15);
        ASSERT_LT(error_of(heading.angle(), angle_bits, radians), 1e-15);
    }
}

}  // namespace
}  // namespace sortie::gridless
