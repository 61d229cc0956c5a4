#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "rulesets/grid/ai/planner.hpp"
#include "rulesets/grid/ai/solver.hpp"

namespace sortie::grid {

/// A question of one fair turn: whether the squad can come through it without loss.
constexpr Query fairness_query{Goal::lossless, 200'000};

/// Has the enemies plan, and plan again with more restraint until the solver finds the squad a
/// lossless answer. In the last attempt nobody attacks, so it always ends. With `fair_opening`
/// alone, it lets any plan stand that does not threaten to lose the battle at once.
class FairPlanning final : public Deliberation<Rules> {
public:
    static constexpr std::uint64_t max_attempts = 12;

    /// The scenario must outlive it.
    FairPlanning(const Scenario& scenario, const State& state);

    /// It also makes at most one more plan.
    void advance(std::uint64_t nodes) override;
    bool is_finished() const override { return !solver_; }
    const std::vector<Action>& actions() const override { return plan_.actions; }

    std::uint64_t replans() const { return attempt_.number; }
    /// Whether a plan was given up only because the solver ran out of nodes.
    bool had_doubts() const { return had_doubts_; }

private:
    void make_plan();
    void restrain_worst_threat();

    const Scenario& scenario_;
    State state_;
    Attempt attempt_;
    EnemyPlan plan_;
    std::unique_ptr<GridSolver> solver_;
    bool had_doubts_ = false;
};

/// Whether the plan that the enemies make in this state is for a `FairPlanning`.
inline bool must_be_fair(const Scenario& scenario, const State& state) {
    return scenario.content.fair_turns || (scenario.content.fair_opening && state.turn == 0);
}

/// The planner, held to fair turns where the pack asks for them.
class FairTurns final : public Opponent<Rules> {
public:
    std::vector<Action> respond(const Scenario& scenario, const State& state) const override;

    std::unique_ptr<Deliberation<Rules>> deliberate(const Scenario& scenario,
                                                    const State& state) const override {
        if (!must_be_fair(scenario, state)) return nullptr;
        return std::make_unique<FairPlanning>(scenario, state);
    }
};

/// The opponent that a pack's battles are played against.
std::shared_ptr<const Opponent<Rules>> opponent_for(const Scenario& scenario);

}  // namespace sortie::grid
