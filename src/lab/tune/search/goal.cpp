#include "lab/tune/search/goal.hpp"

#include <algorithm>
#include <cmath>

namespace sortie::lab {
namespace {

double rate_of(const Score& score) { return share(score.wins, score.games); }

/// It is never 0, as a rate of 0% or 100% in a sample is not certain.
double variance_at(double rate, Count games) {
    return std::max(rate * (1 - rate), 0.01) / static_cast<double>(games);
}

Measurement measure_band(const Interval& band, const Score& score) {
    const double rate = rate_of(score);
    const double above = band.low > 0 ? rate - band.low : 1;
    const double below = band.high < 1 ? band.high - rate : 1;
    return {rate, wilson_interval(rate, static_cast<double>(score.games)), score.games,
            std::min(above, below),
            std::sqrt(variance_at(above < below ? band.low : band.high, score.games))};
}

Measurement measure_spread(double most, const std::vector<Score>& scores) {
    const auto [lowest, highest] =
        std::minmax_element(scores.begin(), scores.end(),
                            [](const Score& a, const Score& b) { return rate_of(a) < rate_of(b); });
    // Agresti and Caffo's: a win and a loss are added to each, which suits small samples.
    const auto variance = [](const Score& score) {
        return variance_at(share(score.wins + 1, score.games + 2), score.games + 2);
    };
    const double gap = rate_of(*highest) - rate_of(*lowest);
    const double error = std::sqrt(variance(*lowest) + variance(*highest));
    Count games = 0;
    for (const Score& score : scores) games += score.games;
    return {gap,
            {std::max(gap - 1.96 * error, 0.0), std::min(gap + 1.96 * error, 1.0)},
            games,
            most - gap,
            error};
}

}  // namespace

Count GameSeries::after(Count games) const {
    Count size = ((is_slow() ? 12 : 64) + parts - 1) / parts * parts;
    while (size <= games) size *= 2;
    return size + size / 4 > most ? most : size;
}

Score score_of(const RateFilter& rate, const GameSeries& series, const GameOutcomes& outcomes) {
    Score score;
    for (std::size_t game = 0; game < outcomes.size(); ++game) {
        const GameOutcome& outcome = outcomes[game];
        if (rate.part && game % series.parts != *rate.part) continue;
        if (rate.region && !outcome.won && outcome.region < *rate.region) continue;
        ++score.games;
        if (outcome.won || (rate.region && outcome.region > *rate.region)) ++score.wins;
    }
    return score;
}

Measurement measure(const TuningGoal& goal, const GameSeries& series,
                    const GameOutcomes& outcomes) {
    std::vector<Score> scores;
    for (const RateFilter& rate : goal.rates) {
        scores.push_back(score_of(rate, series, outcomes));
        if (scores.back().games == 0) return {};
    }
    return goal.is_spread() ? measure_spread(goal.band.high, scores)
                            : measure_band(goal.band, scores.front());
}

Count games_to_decide(const TuningGoal& goal, const GameSeries& series) {
    const Interval& band = goal.band;
    const bool is_of_part = goal.rates.front().part.has_value();
    const bool has_two_ends = band.low > 0 && band.high < 1;
    const double reach = std::min(has_two_ends ? (band.high - band.low) / 2 : 1,  //
                                  is_of_part ? 0.06 : 0.03);
    const double error = goal.is_spread() ? band.high / 5 : std::max(reach, 0.01) / 3;
    const double rate = goal.is_spread() ? 0.5 : std::clamp(0.5, band.low, band.high);
    const double each = std::max(rate * (1 - rate), 0.05) / (error * error);
    const Count games = static_cast<Count>(std::llround(each)) * (is_of_part ? series.parts : 1);
    const Count bounded = std::clamp<Count>(games, 200, series.is_slow() ? 400 : 20'000);
    return (bounded + series.parts - 1) / series.parts * series.parts;
}

}  // namespace sortie::lab
