#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "engine/judgement.hpp"
#include "engine/solution.hpp"
#include "rulesets/grid/ai/options.hpp"
#include "rulesets/grid/rules/rules.hpp"
#include "sortie/parts/random.hpp"

namespace sortie::grid {

/// Plans a turn of a run. The solver's ranking is about one turn: it will not give 1 HP of the
/// squad's, which the next battle restores, to destroy an enemy. So its plan is one among those of
/// a beam search, and the one that is worth most is taken.
class LookaheadSearch {
public:
    /// The scenario must outlive it. It takes no plan that is a mistake beside `benchmark`.
    LookaheadSearch(const Scenario& scenario, const State& state, std::vector<Action> solved,
                    std::optional<TurnMeasures> benchmark = {});

    bool is_finished() const { return beam_.empty(); }
    /// Tries every option after one line of the beam.
    void step();
    std::uint64_t nodes() const { return nodes_; }

    /// The best so far, without the final `end`.
    const std::vector<Action>& plan() const { return best_.plan; }

private:
    /// A turn that is partly played.
    struct Line {
        State state;
        std::vector<Action> plan;
        std::int64_t worth = 0;
    };
    struct Step {
        std::size_t line = 0;
        Option option;
        std::int64_t worth = 0;
    };

    Line line_of(State state, std::vector<Action> plan) const;
    std::vector<Line> best_steps();
    void take_beam(std::vector<Line> beam);

    const Scenario& scenario_;
    std::optional<TurnMeasures> benchmark_;
    Line best_;
    std::vector<Line> beam_;
    std::size_t extended_ = 0;  ///< How many of its lines have their `steps_`.
    std::vector<Step> steps_;
    std::vector<Option> options_;
    std::uint64_t nodes_ = 0;
};

/// How the solver bot plays. In a run, a short solve is followed by a `LookaheadSearch`.
std::vector<Action> solver_plan(const Scenario& scenario, const State& state, Random ties,
                                Horizon horizon);

}  // namespace sortie::grid
