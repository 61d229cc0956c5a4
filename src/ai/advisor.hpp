#pragma once

#include <memory>
#include <optional>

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
template <>
class Advisor<grid::Rules> {
public:
    static constexpr std::uint64_t lossless_budget = 1'000'000;
    static constexpr std::uint64_t best_budget = 500'000;

    Advisor(const grid::Scenario& scenario, const grid::State& state);

    void advance(std::uint64_t nodes);
    bool is_finished() const { return !solver_; }
    /// Whether `advice().lossless` has come in, as it does before the plan.
    bool knows_of_loss() const { return is_finished() || advice_.lossless != Answer::unknown; }
    const Solution<grid::Action>& advice() const { return advice_; }

private:
    const grid::Scenario& scenario_;
    grid::State state_;
    std::unique_ptr<GridSolver> solver_;
    Goal goal_ = Goal::lossless;
    Solution<grid::Action> advice_;
};

/// A slice is one draft of the turn. The search of a plain scenario cannot pause, so it has a small
/// budget, and spends it in the first slice.
template <>
class Advisor<gridless::Rules> {
public:
    Advisor(const gridless::Scenario& scenario, const gridless::State& state)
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
