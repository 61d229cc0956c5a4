#pragma once

#include <memory>

#include "engine/advisor.hpp"
#include "rulesets/grid/ai/expert.hpp"
#include "rulesets/grid/ai/plan_score.hpp"
#include "rulesets/grid/ai/solver.hpp"

namespace sortie::grid {

/// Asks first whether a lossless plan exists, which is the quicker question, and then for the best.
/// For a run, or under a pack's own rules, later turns matter in ways that the solver does not
/// rank. There a hint goes on to the `expert` bot's choice, among those that are no mistake.
class GridAdvisor final : public Advisor<Rules> {
public:
    static constexpr std::uint64_t lossless_budget = 1'000'000;
    static constexpr std::uint64_t best_budget = 500'000;  ///< For each search after that.

    GridAdvisor(const Scenario& scenario, const State& state, Horizon horizon = Horizon::battle);

    void compare_with(const std::vector<Action>& played) override { rival_ = played; }

    void advance(std::uint64_t nodes) override;
    bool is_finished() const override { return stage_ == Stage::finished; }
    bool knows_of_loss() const override {
        return is_finished() || advice_.lossless != Answer::unknown;
    }
    const Solution<Action>& advice() const override { return advice_; }

private:
    enum class Stage : std::uint8_t { lossless, best, expert, improvement, finished };

    void start(Stage stage, const Query& query);
    void take_best(Solution<Action> found);
    void advance_expert(std::uint64_t nodes);
    void seek_improvement();
    PlanScore score_of(const std::vector<Action>& plan) const;
    TurnMeasures measures_of(const std::vector<Action>& plan) const;

    const Scenario& scenario_;
    State state_;
    Horizon horizon_;
    Stage stage_ = Stage::finished;
    std::unique_ptr<GridSolver> solver_;
    std::unique_ptr<ExpertSearch> expert_;
    std::uint64_t expert_steps_ = 0;
    std::optional<std::vector<Action>> rival_;
    Solution<Action> advice_;
};

inline std::unique_ptr<Advisor<Rules>> advisor_for(const Scenario& scenario, const State& state,
                                                   Horizon horizon) {
    return std::make_unique<GridAdvisor>(scenario, state, horizon);
}

}  // namespace sortie::grid
