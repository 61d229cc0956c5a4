#pragma once

#include <vector>

#include "lab/sim/tally.hpp"

// Each game's seed is an independent draw, so every game counts, even one that repeats another.

namespace sortie::lab {

struct Interval {
    double low = 0;
    double high = 1;
};

/// Wilson's 95% score interval for a `rate` seen in that many `trials`.
Interval wilson_interval(double rate, double trials);

/// The chance that fair coins split at least this unevenly, either way: the sign test.
double sign_test(Count heads, Count tails);

/// 0 if there is nothing to share.
double share(Count part, Count whole);

Tally total_of(const std::vector<Tally>& tallies);

struct WinRate {
    double rate = 0;
    Count distinct = 0;
    bool is_distinct_exact = true;
    Interval interval;
};
WinRate win_rate(const Tally& tally);

double mean_turns(const Tally& tally);

/// Whether a variant's games went better or worse than those of the variant before.
struct SignTest {
    Count distinct_pairs = 0;  ///< That came out differently.
    double p_value = 1;

    bool is_more_than_noise() const { return p_value < 0.05; }
};
SignTest evidence_of(const Changes& changes);

/// What buying a ware does to the chance of winning the run, beside keeping the scrap.
struct WareValue {
    double lift = 0;
    Interval interval{-1, 1};  ///< Newcombe's, from the two Wilson intervals.

    /// `always` if it surely adds over 15 points, `never` if it surely takes over 3; or empty.
    std::string_view verdict() const {
        if (interval.low > 0.15) return "always";
        return interval.high < -0.03 ? "never" : "";
    }
};
WareValue worth_of(const PurchaseTally& trials);

/// A variant's win rate less that of the variant before.
double win_rate_change(const Tally& tally);

}  // namespace sortie::lab
