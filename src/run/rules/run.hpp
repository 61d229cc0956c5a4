#pragma once

#include <memory>
#include <optional>

#include "rulesets/grid/rules/rules.hpp"
#include "run/rules/rules.hpp"
#include "sortie/match.hpp"

namespace sortie::run {

using Fight = Match<grid::Rules>;

/// A journey together with its battle, held to the run's stakes: there is no restart, the end of a
/// battle is final, and the difficulty says what can be undone.
class Run {
public:
    /// A journey at the `battle` stage needs its `battle`.
    Run(std::shared_ptr<const World> world, Journey journey, std::optional<Fight> battle = {});

    const World& world() const { return *world_; }
    const std::shared_ptr<const World>& shared_world() const { return world_; }
    const Journey& journey() const { return journey_; }
    bool is_in_battle() const { return journey_.stage == Stage::battle; }

    /// The battle being fought, or else the last one, which stays at its address until the next
    /// starts. Only a run that has been in a battle since it was opened has one.
    const Fight& battle() const;
    /// Whether `battle` is the one that ended the run in defeat.
    bool has_lost_battle() const {
        return journey_.stage == Stage::lost && !journey_.is_lost_by_rule && battle_;
    }

    /// Whether the run would be lost if its battle came to this state.
    bool would_be_lost(const grid::State& state) const;

    std::optional<Refusal> act(const Action& action);
    /// In a battle. Its arguments and result are those of `Match::act`.
    Result<Fight::Events, grid::Refusal> fight(const grid::Action& action,
                                               const Deliberation<grid::Rules>* answer = nullptr);

    /// Whether the stakes allow the last action to be taken back, if there is one.
    std::optional<Refusal> check_undo() const;
    bool can_undo() const { return !check_undo() && battle().can_undo(); }
    /// False if it cannot.
    bool undo();

    bool can_reset() const {
        return is_in_battle() && journey_.resets > 0 && battle().can_undo() &&
               battle().state().phase == grid::Phase::squad;
    }
    /// Spends a reset to take back the whole turn so far. False if it cannot.
    bool reset();

private:
    Fight& open_battle();

    std::shared_ptr<const World> world_;
    Journey journey_;
    std::optional<Fight> battle_;
};

}  // namespace sortie::run
