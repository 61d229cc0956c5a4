#include "rulesets/grid/ai/advisor.hpp"

namespace sortie::grid {

GridAdvisor::GridAdvisor(const Scenario& scenario, const State& state, Horizon horizon)
    : scenario_(scenario), state_(state), horizon_(horizon) {
    if (state.phase == Phase::deploy) {
        advice_ = solve(scenario, state);
    } else {
        start(Stage::lossless, {Goal::lossless, lossless_budget});
    }
}

void GridAdvisor::start(Stage stage, const Query& query) {
    stage_ = stage;
    solver_ = GridSolver::of(scenario_, state_, query);
}

PlanScore GridAdvisor::score_of(const std::vector<Action>& plan) const {
    return plan_score_after(scenario_, state_, plan);
}

TurnMeasures GridAdvisor::measures_of(const std::vector<Action>& plan) const {
    return measures_of_ended(scenario_, ended_by(scenario_, state_, plan));
}

void GridAdvisor::advance(std::uint64_t nodes) {
    if (stage_ == Stage::finished) return;
    if (stage_ == Stage::expert) return advance_expert(nodes);
    solver_->advance(nodes);
    if (!solver_->is_finished()) return;
    Solution<Action> found = solver_->solution();
    solver_.reset();
    if (stage_ == Stage::lossless) {
        advice_ = std::move(found);
        return start(Stage::best, {Goal::best, best_budget});
    }
    if (stage_ == Stage::best) return take_best(std::move(found));
    stage_ = Stage::finished;
    if (judge_turn(measures_of(*rival_), measures_of(found.plan)) != Judgement::mistake) return;
    advice_.plan = std::move(found.plan);
    advice_.proven = false;
}

void GridAdvisor::take_best(Solution<Action> found) {
    advice_.proven = found.proven;
    advice_.nodes += found.nodes;
    if (advice_.lossless == Answer::unknown) advice_.lossless = found.lossless;
    // A search that is cut short may not have come upon the plan that the first one found.
    if (score_of(found.plan) >= score_of(advice_.plan)) advice_.plan = std::move(found.plan);
    if (horizon_ == Horizon::battle && (rival_ || !scenario_.has_rules()))
        return seek_improvement();
    stage_ = Stage::expert;
    expert_ = std::make_unique<ExpertSearch>(scenario_, state_, advice_.plan, 0,
                                             measures_of(advice_.plan));
}

void GridAdvisor::advance_expert(std::uint64_t nodes) {
    const auto is_over = [&] { return expert_->is_finished() || expert_steps_ >= best_budget; };
    for (; nodes > 0 && !is_over(); --nodes, ++expert_steps_) expert_->step();
    if (!is_over()) return;
    rival_ = expert_->plan();
    expert_.reset();
    seek_improvement();
    advice_.plan = *rival_;
    advice_.proven = false;
}

void GridAdvisor::seek_improvement() {
    stage_ = Stage::finished;
    if (!rival_) return;
    const TurnMeasures rival = measures_of(*rival_);
    const TurnMeasures best = measures_of(advice_.plan);
    if (rival == best || judge_turn(rival, best) == Judgement::mistake) return;
    start(Stage::improvement, {Goal::best, best_budget});
    solver_->improve_on(*rival_);
}

}  // namespace sortie::grid
