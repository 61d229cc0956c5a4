#include "lab/report/statistics.hpp"

#include <gtest/gtest.h>

#include "sortie/parts/random.hpp"

namespace sortie::lab {
namespace {

TEST(Statistics, WilsonsIntervalSolvesItsEquation) {
    // Its ends are the rates from which the one seen is 1.96 standard errors away.
    for (const double trials : {1.0, 20.0, 5'000.0}) {
        for (const double rate : {0.0, 0.3, 1.0}) {
            const auto [low, high] = wilson_interval(rate, trials);
            EXPECT_LT(low, high);
            for (const double end : {low, high})
                EXPECT_NEAR((rate - end) * (rate - end), 3.841459 * end * (1 - end) / trials, 1e-6);
        }
    }
}

TEST(Statistics, TheSignTestCountsCoinTosses) {
    EXPECT_NEAR(sign_test(0, 0), 1, 1e-12);
    EXPECT_NEAR(sign_test(5, 0), 2.0 / 32, 1e-12);
    EXPECT_NEAR(sign_test(2, 8), 2.0 * (1 + 10 + 45) / 1024, 1e-12);
    EXPECT_NEAR(sign_test(7, 7), 1, 1e-12);
    EXPECT_NEAR(sign_test(500'980, 499'020), 0.05, 0.001);  // 1.96 standard deviations.
}

TEST(Statistics, EveryGameCountsThoughItRepeatsAnother) {
    Tally once;
    once.games = once.wins = once.win_changes.better = 1;
    once.distinct.add(7);
    once.win_changes.pairs.add(7);
    const Tally repeated = total_of(std::vector(20, once));
    EXPECT_EQ(win_rate(repeated).distinct, 1U);
    EXPECT_NEAR(win_rate(repeated).interval.low, 20 / (20 + 3.841459), 1e-6);
    EXPECT_NEAR(evidence_of(repeated.win_changes).p_value, 2.0 / (1U << 20U), 1e-12);
}

TEST(Distinct, IsExactThenCloseAndNeverGrowsPastItsCapacity) {
    Distinct all;
    std::array<Distinct, 2> halves;
    for (std::uint64_t i = 1; i <= 100'000; ++i) {
        for (Distinct* counter : {&all, &all, &halves[i % 2]}) counter->add(mix_bits(i));
        if (i == Distinct::capacity - 1) {
            EXPECT_EQ(all.count(2 * i), i);
        }
    }
    EXPECT_EQ(all.kept().size(), Distinct::capacity);
    EXPECT_NEAR(static_cast<double>(all.count(200'000)), 100'000, 3 * 800);
    halves[0].add(halves[1]);
    EXPECT_EQ(halves[0].kept(), all.kept());
}

}  // namespace
}  // namespace sortie::lab
