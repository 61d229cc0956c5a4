#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "ai/grid/lookahead_search.hpp"
#include "ai/grid/solver.hpp"
#include "ai/gridless/search.hpp"
#include "ai/gridless/squad_search.hpp"
#include "sortie/ruleset.hpp"

namespace sortie::ai {

/// The solver as a player's hint or review needs it: in slices, and on a budget of a few seconds.
/// The player must be to act, and the scenario must outlive the advisor.
template <Ruleset R>
class Advisor;

/// Asks first whether a lossless plan exists, which is the quicker question, and then for the best.
/// For a run it goes on to the plan that is worth most, among those that are no mistake.
template <>
class Advisor<grid::Rules> {
public:
    static constexpr std::uint64_t lossless_budget = 1'000'000;
    static constexpr std::uint64_t best_budget = 500'000;  ///< For each search after that.

    Advisor(const grid::Scenario& scenario, const grid::State& state,
            Horizon horizon = Horizon::battle);

    /// If the best plan does not show this one to be a mistake, the advice is one that does, if
    /// any.
    void compare_with(std::vector<grid::Action> played) { rival_ = std::move(played); }

    void advance(std::uint64_t nodes);
    bool is_finished() const { return stage_ == Stage::finished; }
    /// Whether `advice().lossless` has come in, as it does before the plan.
    bool knows_of_loss() const { return is_finished() || advice_.lossless != Answer::unknown; }
    const Solution<grid::Action>& advice() const { return advice_; }

private:
    enum class Stage : std::uint8_t { lossless, best, lookahead, improvement, finished };

    void start(Stage stage, const Query& query);
    void take_best(Solution<grid::Action> found);
    void advance_lookahead(std::uint64_t nodes);
    void seek_improvement();
    PlanScore plan_score_for(const std::vector<grid::Action>& plan) const;

    const grid::Scenario& scenario_;
    grid::State state_;
    Horizon horizon_;
    Stage stage_ = Stage::finished;
    std::unique_ptr<GridSolver> solver_;
    std::unique_ptr<LookaheadSearch> lookahead_;
    std::optional<std::vector<grid::Action>> rival_;
    Solution<grid::Action> advice_;
};

/// A slice is one draft of the turn. The search of a plain scenario cannot pause, so it has a small
/// budget, and spends it in the first slice.
template <>
class Advisor<gridless::Rules> {
public:
    Advisor(const gridless::Scenario& scenario, const gridless::State& state,
            Horizon /*horizon*/ = Horizon::battle)
        : scenario_(scenario), state_(state) {}

    void advance(std::uint64_t nodes);
    bool is_finished() const { return is_finished_; }
    bool knows_of_loss() const { return is_finished_; }
    const Solution<gridless::Action>& advice() const { return advice_; }

private:
    const gridless::Scenario& scenario_;
    gridless::State state_;
    std::optional<SquadSearch> search_;
    Solution<gridless::Action> advice_;
    bool is_finished_ = false;
};

}  // namespace sortie::ai
