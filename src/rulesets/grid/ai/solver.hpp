#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "engine/solution.hpp"
#include "rulesets/grid/ai/greedy.hpp"
#include "rulesets/grid/ai/move_enumerator.hpp"
#include "rulesets/grid/ai/plan_score.hpp"
#include "rulesets/grid/ai/strikes.hpp"
#include "rulesets/grid/ai/transposition_table.hpp"

namespace sortie::grid {

/// Searches the squad's turn: a greedy plan first, to have something to beat, and then depth first
/// over attacks, with `MoveEnumerator` for the moves between. Its explicit stack lets it pause.
class GridSolver {
public:
    /// The squad must be deployed and to act, and the scenario must outlive the solver.
    GridSolver(const Scenario& scenario, const State& state, const Query& query);

    /// Before the first `advance`: counts only the plans beside which this one is a mistake. It
    /// stays the solution if there is none.
    void improve_on(std::vector<Action> plan);

    /// Searches at most this many more nodes. How a search is cut up never changes its result.
    void advance(std::uint64_t nodes);
    bool is_finished() const;

    /// The best so far.
    Solution<Action> solution() const;

private:
    /// A state between two attacks, and how far the search of it has come.
    struct Position {
        State state;
        int actions = 0;
        PlanScore bound;
        std::vector<Strike> strikes;
        std::vector<Move> moves;  ///< Those that are not quiet.
        std::size_t begun = 0;    ///< How many strikes, then moves, and then `end`.
        Action action;            ///< The one that is being tried.
        MoveEnumerator enumerator;
    };

    void step();
    void take_greedy_plan();
    void open(Position& position, int actions, const PlanScore& bound);
    bool next_trial(Position& position) const;
    void try_action(Position& position, Position& sequel);

    bool is_allowed(const State& state, const Action& action, Footprint& footprint) const;

    bool improves(const PlanScore& score) const;
    void consider(const State& ended, int actions);
    void record(const PlanScore& score, std::vector<Action> plan);
    std::vector<Action> present_plan() const;

    const Scenario& scenario_;
    Query query_;
    GreedyTurn greedy_;
    PlanScore at_start_;
    InPlay used_;
    bool heeds_idle_attacks_;
    UpperBound upper_bound_;
    QuietMoves quiet_;
    std::vector<Position> stack_;  ///< Kept at its greatest size, to reuse its memory.
    std::size_t depth_ = 0;        ///< How much of it is in use.
    TranspositionTable seen_;
    std::vector<Action> plan_;
    PlanScore best_;
    /// It need not be the best, which may give a piece for more cargo HP than there was.
    bool has_lossless_plan_ = false;
    PlanScore bar_;  ///< What a plan has to beat to be of interest.
    std::optional<TurnMeasures> rival_;
    std::uint64_t nodes_ = 0;
};

/// Runs a solver to its end. For a deployment, it gives a sensible one, which is not proven.
Solution<Action> solve(const Scenario& scenario, const State& state, const Query& query = {});

}  // namespace sortie::grid
