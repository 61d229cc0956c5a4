#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "engine/solution.hpp"
#include "rulesets/grid/rules/rules.hpp"

namespace sortie::grid {

/// Searches the squad's turn: a greedy plan first, to have something to beat, and then depth first
/// over positions. docs/solver.md has the method. Its explicit stacks let it pause.
class GridSolver {
public:
    /// Until then it takes one branch at a time, as each gains much from the plans of the last.
    static constexpr std::uint64_t nodes_before_waves = 40'000;

    /// The squad must be deployed and to act, and the scenario must outlive the solver.
    static std::unique_ptr<GridSolver> of(const Scenario& scenario, const State& state,
                                          const Query& query);
    GridSolver() = default;
    GridSolver(const GridSolver&) = delete;
    GridSolver& operator=(const GridSolver&) = delete;
    virtual ~GridSolver() = default;

    /// Before the first `advance`: counts only the plans beside which this one is a mistake. It
    /// stays the solution if there is none.
    virtual void improve_on(std::vector<Action> plan) = 0;

    /// Searches at most this many more nodes. How a search is cut up never changes its result.
    virtual void advance(std::uint64_t nodes) = 0;
    virtual bool is_finished() const = 0;

    /// The best so far.
    virtual Solution<Action> solution() const = 0;
};

/// Runs a solver to its end. For a deployment, it gives a sensible one, which is not proven.
Solution<Action> solve(const Scenario& scenario, const State& state, const Query& query = {});

}  // namespace sortie::grid
