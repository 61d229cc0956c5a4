#include "rulesets/grid/ai/solver.hpp"

#include "rulesets/grid/ai/deployment.hpp"
#include "rulesets/grid/ai/solver/search.hpp"

namespace sortie::grid {

std::unique_ptr<GridSolver> GridSolver::of(const Scenario& scenario, const State& state,
                                           const Query& query) {
    SORTIE_ASSERT(state.phase == Phase::squad && state.outcome == Outcome::ongoing);
    if (search::is_small(state))
        return std::make_unique<search::Search<search::SpotSet<search::small_side>>>(scenario,
                                                                                     state, query);
    return std::make_unique<search::Search<search::SpotSet<max_board_side>>>(scenario, state,
                                                                             query);
}

Solution<Action> solve(const Scenario& scenario, const State& state, const Query& query) {
    if (state.phase == Phase::deploy) return {deployment_plan(scenario, state)};
    const auto solver = GridSolver::of(scenario, state, query);
    // Threads need the whole budget at once. Otherwise it looks up now and then.
    const std::uint64_t slice = query.stop != nullptr ? 1'000 : query.node_budget;
    while (!solver->is_finished() && !query.is_stopped()) solver->advance(slice);
    return solver->solution();
}

}  // namespace sortie::grid
