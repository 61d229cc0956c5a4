#include "lab/tune/search/surrogate.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

namespace sortie::lab {
namespace {

// Prior variances, in log-odds. A step that takes a win rate from 50% to 62% is 0.5.
constexpr double of_level = 9;
constexpr double of_trend = 0.3;
constexpr double of_step = 0.1;
constexpr double of_interplay = 0.1;
constexpr double of_quirk = 0.01;

double effect_covariance(const Parameter& parameter, std::size_t left, std::size_t right) {
    if (!parameter.is_numeric) return left == right && left != parameter.current ? 1 : 0;
    // A long range is taken to be finely divided, and not to reach further.
    const double stride = std::max(static_cast<double>(parameter.values.size()) / 8, 1.0);
    const auto steps = [&](std::size_t index) {
        return (static_cast<double>(index) - static_cast<double>(parameter.current)) / stride;
    };
    const double a = steps(left);
    const double b = steps(right);
    return of_trend * a * b + (a * b > 0 ? of_step * std::min(std::abs(a), std::abs(b)) : 0);
}

/// Half a win and half a loss are added, so that a clean sweep has finite odds.
Belief observed(const Score& score) {
    const double wins = static_cast<double>(score.wins) + 0.5;
    const double losses = static_cast<double>(score.games - score.wins) + 0.5;
    return {std::log(wins / losses), 1 / wins + 1 / losses};
}

double dot(const std::vector<double>& left, const std::vector<double>& right, std::size_t size) {
    return std::transform_reduce(left.data(), left.data() + size, right.data(), 0.0);
}

double normal_above(double z) { return std::erfc(z / std::numbers::sqrt2) / 2; }

double chance_in_band(const Interval& band, const Belief& belief) {
    const auto z = [&](double rate) {
        const double bounded = std::clamp(rate, 0.005, 0.995);
        return (std::log(bounded / (1 - bounded)) - belief.mean) / std::sqrt(belief.variance);
    };
    const double low = band.low > 0 ? z(band.low) : -HUGE_VAL;
    const double high = band.high < 1 ? z(band.high) : HUGE_VAL;
    // From the nearer tail, which keeps its digits.
    return low > 0 ? normal_above(low) - normal_above(high)
                   : normal_above(-high) - normal_above(-low);
}

double chance_of_spread(double most, const std::vector<Belief>& beliefs) {
    const auto [lowest, highest] =
        std::minmax_element(beliefs.begin(), beliefs.end(),
                            [](const Belief& a, const Belief& b) { return a.mean < b.mean; });
    const auto rate = [](const Belief& belief) { return 1 / (1 + std::exp(-belief.mean)); };
    const auto variance = [&](const Belief& belief) {
        const double slope = std::max(rate(belief) * (1 - rate(belief)), 0.02);
        return slope * slope * belief.variance;
    };
    const double gap = rate(*highest) - rate(*lowest);
    const double error = std::sqrt(variance(*lowest) + variance(*highest));
    return normal_above((gap - most) / error) - normal_above((gap + most) / error);
}

}  // namespace

Surrogate::Surrogate(const std::vector<Parameter>& parameters,
                     std::vector<Observation> observations)
    : observations_(std::move(observations)) {
    for (const Parameter& parameter : parameters) {
        auto& table = effects_.emplace_back(parameter.values.size());
        for (std::size_t left = 0; left < table.size(); ++left) {
            for (std::size_t right = 0; right < table.size(); ++right)
                table[left].push_back(effect_covariance(parameter, left, right));
        }
    }
    // In some games one step moves the win rate by a point, and in others from 0% to 100%.
    std::pair best{-HUGE_VAL, 1.0};
    for (const double scale : {0.125, 0.5, 2.0, 8.0, 32.0})
        best = std::max(best, {fit(scale), scale});
    fit(best.second);
}

double Surrogate::covariance(const Setting& left, const Setting& right) const {
    double alone = 0;
    double in_pairs = 0;
    for (std::size_t i = 0; i < effects_.size(); ++i) {
        const double effect = effects_[i][left[i]][right[i]];
        in_pairs += alone * effect;
        alone += effect;
    }
    return of_level + scale_ * (alone + of_interplay * in_pairs + (left == right ? of_quirk : 0));
}

void Surrogate::substitute(std::vector<double>& column) const {
    for (std::size_t row = 0; row < column.size(); ++row)
        column[row] = (column[row] - dot(factor_[row], column, row)) / factor_[row][row];
}

double Surrogate::fit(double scale) {
    scale_ = scale;
    factor_.clear();
    whitened_.clear();
    double likelihood = 0;
    for (const Observation& each : observations_) {
        std::vector<double> row(factor_.size());
        for (std::size_t i = 0; i < row.size(); ++i)
            row[i] = covariance(each.setting, observations_[i].setting);
        substitute(row);
        const Belief seen = observed(each.score);
        const double deviation = std::sqrt(covariance(each.setting, each.setting) + seen.variance -
                                           dot(row, row, row.size()));
        whitened_.push_back((seen.mean - dot(row, whitened_, row.size())) / deviation);
        likelihood -= whitened_.back() * whitened_.back() / 2 + std::log(deviation);
        row.push_back(deviation);
        factor_.push_back(std::move(row));
    }
    return likelihood;
}

Belief Surrogate::predict(const Setting& setting) const {
    std::vector<double> column(observations_.size());
    for (std::size_t i = 0; i < column.size(); ++i)
        column[i] = covariance(setting, observations_[i].setting);
    substitute(column);
    return {dot(column, whitened_, column.size()),
            std::max(covariance(setting, setting) - dot(column, column, column.size()), 1e-9)};
}

double log_chance(const TuningGoal& goal, const std::vector<Belief>& beliefs) {
    const double chance = goal.is_spread() ? chance_of_spread(goal.band.high, beliefs)
                                           : chance_in_band(goal.band, beliefs.front());
    return std::log(std::max(chance, 1e-300));
}

}  // namespace sortie::lab
