#pragma once

#include <vector>

#include "lab/tune/search/goal.hpp"
#include "lab/tune/search/parameter.hpp"

namespace sortie::lab {

/// A belief about the log-odds of a win.
struct Belief {
    double mean = 0;
    double variance = 1;
};

/// Predicts one win rate at settings that have not been played, from those that have. It is a
/// Gaussian process, in which each parameter has a trend, an effect of its own for each step, and a
/// weaker interplay with each of the others.
class Surrogate {
public:
    struct Observation {
        Setting setting;
        Score score;
    };
    Surrogate(const std::vector<Parameter>& parameters, std::vector<Observation> observations);

    Belief predict(const Setting& setting) const;

private:
    double covariance(const Setting& left, const Setting& right) const;
    /// Returns the log-likelihood of the observations, less a constant.
    double fit(double scale);
    /// Solves `factor_ * x = column` for as many rows as the column has, in place.
    void substitute(std::vector<double>& column) const;

    /// By parameter, and then by the indexes of two of its values.
    std::vector<std::vector<std::vector<double>>> effects_;
    std::vector<Observation> observations_;
    double scale_ = 1;
    std::vector<std::vector<double>> factor_;  ///< Cholesky's, of the observations' covariance.
    std::vector<double> whitened_;             ///< The observed log-odds, divided by that.
};

/// The logarithm of the chance that the goal holds, given a belief for each of its rates.
double log_chance(const TuningGoal& goal, const std::vector<Belief>& beliefs);

}  // namespace sortie::lab
