#include "lab/report/statistics.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace sortie::lab {

Interval wilson_interval(double rate, double trials) {
    if (trials <= 0) return {};
    constexpr double z = 1.959963984540054;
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

WareValue worth_of(const PurchaseTally& trials) {
    if (trials.bought == 0 || trials.passed == 0) return {};
    const double with = share(trials.bought_wins, trials.bought);
    const double without = share(trials.passed_wins, trials.passed);
    const Interval one = wilson_interval(with, static_cast<double>(trials.bought));
    const Interval other = wilson_interval(without, static_cast<double>(trials.passed));
    const double lift = with - without;
    return {lift,
            {lift - std::hypot(with - one.low, other.high - without),
             lift + std::hypot(one.high - with, without - other.low)}};
}

double win_rate_change(const Tally& tally) {
    return share(tally.win_changes.better, tally.games) -
           share(tally.win_changes.worse, tally.games);
}

}  // namespace sortie::lab
