#pragma once

#include <cstdint>
#include <deque>
#include <vector>

#include "engine/solution.hpp"
#include "rulesets/grid/ai/expansion.hpp"
#include "rulesets/grid/ai/greedy.hpp"
#include "rulesets/grid/ai/transposition_table.hpp"

namespace sortie::grid {

/// Searches the squad's turn: a greedy plan first, to have something to beat, and then depth first
/// over positions. docs/solver.md has the method. Its explicit stacks let it pause.
class GridSolver {
public:
    /// Until then it takes one branch at a time, as each gains much from the plans of the last.
    static constexpr std::uint64_t nodes_before_waves = 20'000;

    /// The squad must be deployed and to act, and the scenario must outlive the solver.
    GridSolver(const Scenario& scenario, const State& state, const Query& query);
    GridSolver(const GridSolver&) = delete;
    GridSolver& operator=(const GridSolver&) = delete;

    /// Before the first `advance`: counts only the plans beside which this one is a mistake. It
    /// stays the solution if there is none.
    void improve_on(std::vector<Action> plan);

    /// Searches at most this many more nodes. How a search is cut up never changes its result.
    void advance(std::uint64_t nodes);
    bool is_finished() const;

    /// The best so far.
    Solution<Action> solution() const;

private:
    /// The search below one first action. It hears nothing of the other branches of its wave, so
    /// they can be searched at once, and the result does not depend on the number of threads.
    class Branch {
    public:
        Branch(const GridSolver& solver, const Successor& first_successor);
        void begin(const Successor& first_successor);

        /// Searches until it is finished, or has this many nodes in all.
        void advance_to(std::uint64_t total);
        bool is_finished() const { return (depth_ == 0 && next_ == nullptr) || best.is_enough(); }

        const Successor* first = nullptr;
        BestPlan best;
        TranspositionTable seen;
        std::uint64_t nodes = 0;
        std::deque<Expansion> stack;  ///< Kept at its greatest size, to reuse its memory.

    private:
        bool step();

        const GridSolver& solver_;
        std::size_t depth_ = 0;  ///< How much of the stack is in use.
        const Successor* next_ = nullptr;
    };

    void take_greedy_step();
    void begin_wave();
    void search_wave_at_once(std::uint64_t room);
    void advance_wave(std::uint64_t room);

    const Scenario& scenario_;
    State state_;
    Query query_;
    GreedyTurn greedy_;
    SearchRules rules_;
    BestPlan best_;
    Expansion root_;
    TranspositionTable seen_;  ///< By earlier waves.
    std::deque<Expansion>
        spare_stack_;  ///< Passed from branch to branch, so it stays in the cache.
    std::deque<Branch> branches_;
    std::size_t wave_size_ = 0;  ///< How many of those are in use.
    std::size_t counted_ = 0;    ///< How many of the wave's are finished, and in `best_`.
    std::uint64_t nodes_ = 0;
    std::uint64_t nodes_before_branch_ = 0;
    bool is_exhausted_ = false;
};

/// Runs a solver to its end. For a deployment, it gives a sensible one, which is not proven.
Solution<Action> solve(const Scenario& scenario, const State& state, const Query& query = {});

}  // namespace sortie::grid
