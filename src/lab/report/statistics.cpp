#include "lab/report/statistics.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace sortie::lab {

namespace {

/// How many standard errors either way leave out a twentieth, split so many times.
double errors_for(std::size_t among) {
    if (among <= 1) return 1.959963984540054;
    Interval range{0, 10};
    for (int step = 0; step < 40; ++step) {
        const double middle = (range.low + range.high) / 2;
        const double outside = std::erfc(middle / std::numbers::sqrt2) * static_cast<double>(among);
        (outside > 0.05 ? range.low : range.high) = middle;
    }
    return range.high;
}

/// A unit's share and its variance, as a ratio of sums over independent games.
std::pair<double, double> share_of(const Shares& shares, const std::string& unit) {
    const auto found = shares.units.find(unit);
    const Part part = found == shares.units.end() ? Part{} : found->second;
    const double ratio = share(part.sum, shares.whole.sum);
    const double spread = static_cast<double>(part.squares) -
                          2 * ratio * static_cast<double>(part.products) +
                          ratio * ratio * static_cast<double>(shares.whole.squares);
    const double whole = std::max(static_cast<double>(shares.whole.sum), 1.0);
    return {ratio, std::max(spread, 0.0) / (whole * whole)};
}

double share_lost(const Hurdle& hurdle) { return share(hurdle.lost, hurdle.tries); }

}  // namespace

Interval wilson_interval(double rate, double trials, std::size_t among) {
    if (trials <= 0) return {};
    const double z = errors_for(among);
    const double pull = z * z / trials;
    const double centre = (rate + pull / 2) / (1 + pull);
    const double reach = z * std::sqrt((rate * (1 - rate) + pull / 4) / trials) / (1 + pull);
    return {std::clamp(centre - reach, 0.0, rate), std::clamp(centre + reach, rate, 1.0)};
}

double sign_test(Count heads, Count tails) {
    const auto all = static_cast<double>(heads + tails);
    const Count fewer = std::min(heads, tails);
    const auto log_factorial = [](double n) { return std::lgamma(n + 1); };
    auto k = static_cast<double>(fewer);
    double term = std::exp(log_factorial(all) - log_factorial(k) - log_factorial(all - k) -
                           all * std::numbers::ln2);
    double tail = 0;
    // The terms shrink from the middle outward, and reach 0 after the one for no heads at all.
    for (; term > tail * 1e-17; --k) {
        tail += term;
        term *= k / (all - k + 1);
    }
    return std::min(1.0, 2 * tail);
}

double share(Count part, Count whole) {
    return whole == 0 ? 0 : static_cast<double>(part) / static_cast<double>(whole);
}

Tally total_of(const std::vector<Tally>& tallies) {
    Tally total;
    for (const Tally& tally : tallies) add_to(total, tally);
    return total;
}

WinRate win_rate(const Tally& tally) {
    const double rate = share(tally.wins, tally.games);
    const Count distinct = tally.distinct.count(tally.games);
    return {rate, distinct, tally.distinct.is_exact(),
            wilson_interval(rate, static_cast<double>(tally.games))};
}

double mean_turns(const Tally& tally) {
    Count turns = 0;
    for (const auto& [turn, games] : tally.won_on_turn) turns += turn * games;
    for (const auto& [turn, games] : tally.not_won_on_turn) turns += turn * games;
    return share(turns, tally.games);
}

SignTest evidence_of(const Changes& changes) {
    return {changes.pairs.count(changes.better + changes.worse),
            sign_test(changes.better, changes.worse)};
}

WareValue worth_of(const PurchaseTally& trials, std::size_t among) {
    if (trials.bought == 0 || trials.passed == 0) return {};
    const double with = share(trials.bought_wins, trials.bought);
    const double without = share(trials.passed_wins, trials.passed);
    const Interval one = wilson_interval(with, static_cast<double>(trials.bought), among);
    const Interval other = wilson_interval(without, static_cast<double>(trials.passed), among);
    const double lift = with - without;
    return {lift,
            {lift - std::hypot(with - one.low, other.high - without),
             lift + std::hypot(one.high - with, without - other.low)}};
}

RelicRecord record_of(const std::map<Count, StopTally>& with_relic, const Insights& all) {
    RelicRecord record;
    for (const auto& [key, stop] : with_relic) {
        record.battles += stop.battles;
        record.lost += stop.lost;
        if (const auto usual = all.stops.find(key); usual != all.stops.end())
            record.expected += static_cast<double>(stop.battles) *
                               share(usual->second.lost, usual->second.battles);
    }
    return record;
}

std::vector<Shift> shifts_between(const Shares& before, const Shares& after) {
    constexpr Count fewest_games = 10;
    std::vector<Shift> shifts;
    if (std::min(before.games, after.games) < fewest_games) return shifts;
    auto units = before.units;
    units.insert(after.units.begin(), after.units.end());
    for (const auto& [unit, part] : units) {
        const auto [was, old_variance] = share_of(before, unit);
        const auto [now, variance] = share_of(after, unit);
        if (std::abs(now - was) >= std::max(0.05, 3 * std::sqrt(old_variance + variance)))
            shifts.push_back({unit, was, now});
    }
    std::stable_sort(shifts.begin(), shifts.end(), [](const Shift& one, const Shift& other) {
        return one.after - one.before > other.after - other.before;
    });
    return shifts;
}

Spikes spikes_among(std::vector<Hurdle> hurdles) {
    std::erase_if(hurdles, [](const Hurdle& hurdle) {
        return hurdle.tries < 20 || hurdle.lost > hurdle.tries;
    });
    std::stable_sort(hurdles.begin(), hurdles.end(), [](const Hurdle& one, const Hurdle& other) {
        return share_lost(one) > share_lost(other);
    });
    const std::size_t most =
        hurdles.size() == 2 ? 1 : (std::max<std::size_t>(hurdles.size(), 1) - 1) / 2;
    for (std::size_t count = std::min<std::size_t>(3, most); count > 0; --count) {
        Hurdle rest;
        for (std::size_t i = count; i < hurdles.size(); ++i) {
            rest.tries += hurdles[i].tries;
            rest.lost += hurdles[i].lost;
        }
        const auto is_sure = [&](const Hurdle& hurdle) {
            const double low = wilson_interval(share_lost(hurdle),
                                               static_cast<double>(hurdle.tries), hurdles.size())
                                   .low;
            return low >= std::max(2 * share_lost(rest), share_lost(rest) + 0.1);
        };
        const auto end = hurdles.begin() + static_cast<std::ptrdiff_t>(count);
        if (share_lost(hurdles[count - 1]) >= 1.5 * share_lost(*end) &&
            std::all_of(hurdles.begin(), end, is_sure))
            return {{hurdles.begin(), end}, {share_lost(hurdles.back()), share_lost(*end)}};
    }
    return {};
}

double win_rate_change(const Tally& tally) {
    return share(tally.win_changes.better, tally.games) -
           share(tally.win_changes.worse, tally.games);
}

}  // namespace sortie::lab
