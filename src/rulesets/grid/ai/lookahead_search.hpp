#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "engine/judgement.hpp"
#include "engine/solution.hpp"
#include "rulesets/grid/ai/evaluation.hpp"

namespace sortie::grid {

/// Finds plans that are worth much beyond this turn. The solver's ranking is about one turn: it
/// will not give 1 HP of the squad's, which a run's next battle restores, to destroy an enemy. So
/// its plan is one among those of a beam search.
class LookaheadSearch {
public:
    /// A turn that is played as far as its `end`.
    struct Line {
        State state;
        std::vector<Action> plan;
        std::int64_t worth = 0;
    };

    /// The scenario must outlive it.
    LookaheadSearch(const Scenario& scenario, const State& state, std::vector<Action> solved,
                    std::size_t width);
    LookaheadSearch(const LookaheadSearch&) = delete;
    LookaheadSearch& operator=(const LookaheadSearch&) = delete;

    bool is_finished() const { return extended_ == lines_.size(); }
    /// Tries one option, or goes on to the next line.
    void step();

    /// All that have been in the beam. The first is the solver's.
    const std::vector<Line>& lines() const { return lines_; }

private:
    struct Step {
        std::size_t line = 0;
        Option option;
        std::int64_t worth = 0;
    };

    void begin_line();
    void take_best_steps();

    const Scenario& scenario_;
    std::size_t width_;
    OptionJudge judge_;
    std::vector<Line> lines_;
    std::size_t extended_ = 0;  ///< How many of them have had their options tried.
    std::vector<Option> options_;
    std::size_t tried_ = 0;
    std::vector<Step> steps_;
};

/// How the solver bot plays. In a run, a short solve is followed by a `LookaheadSearch`.
std::vector<Action> solver_plan(const Scenario& scenario, const State& state, Query query,
                                Horizon horizon);

}  // namespace sortie::grid
