#include "rulesets/grid/ai/solver/best_plan.hpp"

#include <climits>

namespace sortie::grid::search {

BestPlan::BestPlan(const Scenario& scenario, const State& state, Goal goal)
    : goal_(goal), at_start_(plan_score_of(scenario, state)) {
    if (goal == Goal::lossless) {  // Just below every lossless plan, and above every other.
        bar_ = at_start_;
        bar_.minus_shortfall = INT_MIN;
    }
    take(plan_score_after(scenario, state, {}), {});
}

void BestPlan::set_rival(const PlanScore& score, std::vector<Action> plan) {
    score_ = bar_ = score;
    has_lossless_plan_ = is_lossless();
    plan_ = std::move(plan);
    rival_ = score.measures();
}

bool BestPlan::beats_rival(const PlanScore& score) const {
    return !rival_ || judge_turn(*rival_, score.measures()) == Judgement::mistake;
}

int BestPlan::most_actions(PlanScore bound) const {
    bound.minus_actions = bar_.minus_actions;
    if (bound < bar_ || !beats_rival(bound)) return -1;
    return bound > bar_ ? INT_MAX : -bar_.minus_actions - 1;
}

bool BestPlan::wants(const PlanScore& score) const {
    return (score > score_ && beats_rival(score)) ||
           (!has_lossless_plan_ && score.is_lossless_since(at_start_));
}

void BestPlan::offer(const PlanScore& score, std::vector<Action> plan) {
    const bool keeps_all = score.is_lossless_since(at_start_);
    has_lossless_plan_ = has_lossless_plan_ || keeps_all;
    if ((score > score_ || (keeps_all && goal_ == Goal::lossless)) && beats_rival(score))
        take(score, std::move(plan));
}

void BestPlan::take(const PlanScore& score, std::vector<Action> plan) {
    plan_ = std::move(plan);
    score_ = score;
    has_lossless_plan_ = has_lossless_plan_ || is_lossless();
    bar_ = std::max(bar_, score);
}

void BestPlan::prefer(const PlanScore& score, std::vector<Action> plan) {
    if (score >= score_ && beats_rival(score)) take(score, std::move(plan));
}

void BestPlan::merge(const BestPlan& other) {
    offer(other.score_, other.plan_);
    has_lossless_plan_ = has_lossless_plan_ || other.has_lossless_plan_;
}

}  // namespace sortie::grid::search
