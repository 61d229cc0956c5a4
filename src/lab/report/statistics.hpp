#pragma once

#include <vector>

#include "lab/sim/tally.hpp"

// Each game's seed is an independent draw, so every game counts, even one that repeats another.

namespace sortie::lab {

struct Interval {
    double low = 0;
    double high = 1;
};

/// Wilson's 95% score interval for a `rate` seen in that many `trials`. If it is one of `among`
/// intervals, it is widened so that all of them hold together with that confidence (Bonferroni).
Interval wilson_interval(double rate, double trials, std::size_t among = 1);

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

/// What taking a ware does to a bot's chance of winning the run, beside passing it over.
struct WareValue {
    double lift = 0;
    Interval interval{-1, 1};  ///< Newcombe's, from the two Wilson intervals.

    /// Whether it surely adds over 15 points, or surely takes over 3.
    bool stands_out() const { return interval.low > 0.15 || interval.high < -0.03; }
};
WareValue worth_of(const PurchaseTally& trials, std::size_t among = 1);

/// The battles that were fought with a relic.
struct RelicRecord {
    Count battles = 0;
    Count lost = 0;       ///< That ended the run.
    double expected = 0;  ///< The same, from how all runs fared at the same stops.
};
RelicRecord record_of(const std::map<Count, StopTally>& with_relic, const Insights& all);

/// A unit's share of the aims or the damage, in two sets of games.
struct Shift {
    std::string unit;
    double before = 0;
    double after = 0;
};
/// Those of at least 5 points and three standard errors, from the greatest rise to the greatest
/// fall.
std::vector<Shift> shifts_between(const Shares& before, const Shares& after);

/// A place where games may be lost.
struct Hurdle {
    std::string id;
    std::string name;
    Count tries = 0;
    Count lost = 0;
};
struct Spikes {
    std::vector<Hurdle> high;  ///< At most three, and fewer than the rest. The worst is first.
    Interval rest;             ///< The least and the greatest share lost among the others.
};
/// The hurdles that are lost half as often again as any other, and surely both twice as often as
/// the others together and 10 points more often. Those with under 20 tries are left out.
Spikes spikes_among(std::vector<Hurdle> hurdles);

/// A variant's win rate less that of the variant before.
double win_rate_change(const Tally& tally);

}  // namespace sortie::lab
