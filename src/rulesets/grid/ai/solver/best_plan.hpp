#pragma once

#include <optional>
#include <vector>

#include "engine/solution.hpp"
#include "rulesets/grid/ai/plan_score.hpp"

namespace sortie::grid::search {

/// The best plan that a search has found, and so what it still has to look for.
class BestPlan {
public:
    /// It starts from the plan to do nothing.
    BestPlan(const Scenario& scenario, const State& state, Goal goal);

    /// From now on, it counts only the plans beside which this one is a mistake.
    void set_rival(const PlanScore& score, std::vector<Action> plan);

    const std::vector<Action>& plan() const { return plan_; }
    /// What a plan has to beat to be of interest.
    const PlanScore& bar() const { return bar_; }
    /// It need not be the best, which may give a piece for more cargo HP than there was.
    bool has_lossless_plan() const { return has_lossless_plan_; }
    bool is_lossless() const { return score_.is_lossless_since(at_start_); }
    bool rules_out_loss() const { return bar_.is_lossless_since(at_start_); }
    bool seeks_lossless() const { return goal_ == Goal::lossless; }
    bool is_enough() const { return seeks_lossless() && has_lossless_plan_; }

    /// The most actions with which a plan that does at best so well could be wanted, or -1.
    int most_actions(PlanScore bound) const;
    /// Whether a plan with this score is better, or is the first that is lossless.
    bool wants(const PlanScore& score) const;
    void offer(const PlanScore& score, std::vector<Action> plan);
    /// As `offer`, but an equal plan is taken too.
    void prefer(const PlanScore& score, std::vector<Action> plan);
    /// Adds what a search of another part of the turn has found.
    void merge(const BestPlan& other);

private:
    bool beats_rival(const PlanScore& score) const;
    void take(const PlanScore& score, std::vector<Action> plan);

    Goal goal_;
    PlanScore at_start_;
    std::vector<Action> plan_;
    PlanScore score_;
    PlanScore bar_;
    bool has_lossless_plan_ = false;
    std::optional<TurnMeasures> rival_;
};

}  // namespace sortie::grid::search
