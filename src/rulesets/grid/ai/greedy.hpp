#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "rulesets/grid/ai/evaluation.hpp"
#include "sortie/parts/random.hpp"

namespace sortie::grid {

/// Builds a turn one piece at a time. It tries each thing that any one piece could do, looks at the
/// board after the announced attacks, commits to the best, and repeats until nothing helps.
class GreedyTurn {
public:
    /// The scenario must outlive it.
    GreedyTurn(const Scenario& scenario, const State& state, Random ties);
    GreedyTurn(const GreedyTurn&) = delete;
    GreedyTurn& operator=(const GreedyTurn&) = delete;

    bool is_finished() const { return next_ == options_.size(); }
    /// Tries one option. True if that changed the plan.
    bool step();

    /// The best so far, without the final `end`.
    std::vector<Action> plan() const;

private:
    const Scenario& scenario_;
    State state_;
    OptionJudge judge_;
    Random ties_;
    std::vector<Action> committed_;
    std::vector<Option> options_;
    std::size_t next_ = 0;
    std::optional<Option> best_;
    std::int64_t best_worth_ = 0;
    std::uint64_t tied_ = 0;
};

/// Runs a `GreedyTurn` to its end, or deploys the squad.
std::vector<Action> greedy_plan(const Scenario& scenario, const State& state, Random ties);

}  // namespace sortie::grid
