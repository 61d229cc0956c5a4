#pragma once

#include <map>
#include <string>
#include <vector>

#include "lab/tune/search/goal.hpp"
#include "schema/override.hpp"

namespace sortie::lab {

using Overrides = std::vector<Override>;

/// The search plays only the first kind, so the second can confirm what it finds.
enum class Seeds : bool { tuning, fresh };

/// One series, on a changed pack. Game `n` has the same seed whatever the changes.
struct Sample {
    Overrides changes;
    std::size_t series = 0;
    Seeds seeds = Seeds::tuning;

    std::string key() const;
};

/// The games that have been played so far. A subclass plays them.
class Samples {
public:
    explicit Samples(TuningGoals goals) : goals_(std::move(goals)) {}
    virtual ~Samples() = default;

    const std::vector<GameSeries>& series() const { return goals_.series; }
    const std::vector<TuningGoal>& goals() const { return goals_.goals; }
    Count games() const { return games_; }
    /// Once it is, no sample grows any more.
    bool is_stopped() const { return is_stopped_; }

    virtual bool is_legal(const Overrides& changes) = 0;
    const GameOutcomes& outcomes(const Sample& sample) { return outcomes_[sample.key()]; }
    /// Plays on until each of these different samples has that many games.
    void grow(const std::vector<std::pair<Sample, Count>>& sizes);

    /// One for each goal.
    std::vector<Measurement> measurements(const Overrides& changes, Seeds seeds);
    /// Measures on the fresh seeds, with no more games than it takes to be sure of each goal.
    std::vector<Measurement> verify(const Overrides& changes);

protected:
    struct Game {
        const Sample* sample = nullptr;
        Count number = 0;  ///< From 0.
        GameOutcome outcome = {};
    };
    /// Fills in every outcome, or returns false.
    virtual bool play(std::vector<Game>& games) = 0;

private:
    TuningGoals goals_;
    std::map<std::string, GameOutcomes> outcomes_;
    Count games_ = 0;
    bool is_stopped_ = false;
};

bool all_hold(const std::vector<Measurement>& measurements);

}  // namespace sortie::lab
