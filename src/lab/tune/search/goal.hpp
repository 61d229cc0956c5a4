#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/bots.hpp"
#include "lab/report/statistics.hpp"

// Balance targets as statistics: which games count toward each, and how far they are from it.

namespace sortie::lab {

/// All that tuning keeps of a game.
struct GameOutcome {
    bool won = false;
    std::uint32_t region = 0;  ///< Where a run ended, from 0.
    std::uint32_t hp_lost = 0;

    friend bool operator==(const GameOutcome&, const GameOutcome&) = default;
};
using GameOutcomes = std::vector<GameOutcome>;

/// Games that one `sim` command would play. An id that is left out is empty.
struct GameSeries {
    bool is_of_runs = false;
    Bot bot = Bot::greedy;
    std::string difficulty;
    std::string only;  ///< The one squad or encounter.
    Count parts = 1;   ///< The squads or encounters that take turns.
    Count most = 0;    ///< So many games decide its goals, however close the result.

    bool is_slow() const { return bot == Bot::solver || bot == Bot::expert; }
    /// The size of the sample that follows one of this size. They double.
    Count after(Count games) const;
};

struct Score {
    Count wins = 0;
    Count games = 0;
};

/// The games of a series that one win rate is taken from.
struct RateFilter {
    std::optional<Count> part;
    std::optional<std::uint32_t> region;  ///< Runs that reach it count, and win by leaving it.
};

/// One win rate must lie in the band. If there are several, the gap from the lowest to the highest.
struct TuningGoal {
    std::string target;  ///< Its id.
    std::string label;
    std::size_t series = 0;
    std::vector<RateFilter> rates;
    Interval band;

    bool is_spread() const { return rates.size() > 1; }
};

struct TuningGoals {
    std::vector<GameSeries> series;
    std::vector<TuningGoal> goals;
};

Score score_of(const RateFilter& rate, const GameSeries& series, const GameOutcomes& outcomes);

struct Measurement {
    double value = 0;
    Interval interval;
    Count games = 0;     ///< That counted.
    double margin = -1;  ///< How far inside its band the value is. Below 0 outside.
    double error = 1;    ///< The standard error of that.

    /// The tolerance is for rounding, as 37 of 100 must be within 3 points of 40%.
    bool holds() const { return margin > -1e-9; }
};
Measurement measure(const TuningGoal& goal, const GameSeries& series, const GameOutcomes& outcomes);

/// The games after which the standard error is small beside the band.
Count games_to_decide(const TuningGoal& goal, const GameSeries& series);

}  // namespace sortie::lab
