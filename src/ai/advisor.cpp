#include "ai/advisor.hpp"

namespace sortie::ai {

Advisor<grid::Rules>::Advisor(const grid::Scenario& scenario, const grid::State& state)
    : scenario_(scenario), state_(state) {
    if (state.phase == grid::Phase::deploy) {
        advice_ = solve(scenario, state);
    } else {
        solver_ = std::make_unique<GridSolver>(scenario, state, Query{goal_, lossless_budget});
    }
}

void Advisor<grid::Rules>::advance(std::uint64_t nodes) {
    if (!solver_) return;
    solver_->advance(nodes);
    if (!solver_->is_finished()) return;
    Solution<grid::Action> found = solver_->solution();
    if (goal_ == Goal::lossless) {
        advice_ = std::move(found);
        goal_ = Goal::best;
        solver_ = std::make_unique<GridSolver>(scenario_, state_, Query{goal_, best_budget});
        return;
    }
    solver_.reset();
    advice_.proven = found.proven;
    advice_.nodes += found.nodes;
    if (advice_.lossless == Answer::unknown) advice_.lossless = found.lossless;
    // A search that is cut short may not have come upon the plan that the first one found.
    if (standing_after(scenario_, state_, found.plan) >=
        standing_after(scenario_, state_, advice_.plan))
        advice_.plan = std::move(found.plan);
}

void Advisor<gridless::Rules>::advance(std::uint64_t /*nodes*/) {
    constexpr std::uint64_t budget = 60'000;
    if (is_finished_) return;
    if (scenario_.is_plain()) {
        advice_ = solve(scenario_, state_, {Goal::best, budget});
        is_finished_ = true;
        return;
    }
    if (!search_) search_.emplace(scenario_, state_, SquadSearch::advisory, 4 * budget, Random(0));
    search_->advance();
    advice_ = search_->solution();
    is_finished_ = search_->is_finished();
}

}  // namespace sortie::ai
