#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "ai/advisor.hpp"
#include "game/battle/hud.hpp"

namespace sortie::game {

/// How much of a search one frame has time for.
constexpr std::uint64_t nodes_per_frame = 4'000;

/// A hint in three steps: whether a turn without loss exists, who starts it, and the whole plan.
template <Ruleset R>
class Coach {
public:
    using Action = typename R::Action;

    Coach(const typename R::Scenario& scenario, ai::Horizon horizon)
        : scenario_(scenario), horizon_(horizon) {}

    /// Goes one step further, and after the last puts the hint away.
    void ask(const typename R::State& state);
    void advance();
    /// Keeps the rest of a plan that the player is following, and otherwise forgets it.
    void follow(const Action& taken);
    void forget();

    bool is_thinking() const { return advisor_ && !advisor_->is_finished(); }
    bool has_more() const { return step_ > 0 && step_ < last_step; }
    /// From the second step.
    std::optional<PieceId> starter() const;
    /// What is left of it, at the last step.
    std::span<const Action> plan() const;
    /// `again` is how to ask for the next step: `press H`.
    std::optional<Hint> words(const std::string& again, bool can_undo) const;

private:
    static constexpr int last_step = 3;

    std::span<const Action> rest() const;

    const typename R::Scenario& scenario_;
    ai::Horizon horizon_;
    std::unique_ptr<ai::Advisor<R>> advisor_;
    typename R::State asked_at_;
    std::size_t followed_ = 0;
    int step_ = 0;
};

}  // namespace sortie::game
