#pragma once

#include <compare>
#include <vector>

#include "engine/judgement.hpp"
#include "rulesets/grid/rules/rules.hpp"

namespace sortie::grid {

/// What a plan is judged by, most important first. Each is counted so that more is better.
/// Summoned pieces are not counted with the squad, so that one cannot make up for a loss.
struct PlanScore {
    bool not_lost = false;
    int cargo_hp = 0;
    int squad_pieces = 0;
    bool won = false;
    int minus_shortfall = 0;  ///< Of the mission.
    int squad_hp = 0;
    int kept_hp = 0;
    int minus_enemies = 0;
    int minus_enemy_hp = 0;
    int minus_actions = 0;

    /// Whether it is not lost, and has all the cargo HP and squad pieces that there were `before`.
    bool is_lossless_since(const PlanScore& before) const {
        return not_lost && cargo_hp >= before.cargo_hp && squad_pieces >= before.squad_pieces;
    }

    TurnMeasures measures() const;

    // clang-tidy 14 finds fault with the code that the compiler writes for this.
    // NOLINTNEXTLINE(modernize-use-nullptr,readability-implicit-bool-conversion)
    friend auto operator<=>(const PlanScore&, const PlanScore&) = default;
};

/// Of the board as it is, reached by a plan of that many `actions`.
PlanScore plan_score_of(const Scenario& scenario, const State& state, int actions = 0);

/// Of the board once a legal plan is played and the turn has ended.
PlanScore plan_score_after(const Scenario& scenario, State state, const std::vector<Action>& plan);

/// Bounds what the rest of one turn can achieve, by the `VerbFacts` of the effects that are in
/// play.
class UpperBound {
public:
    UpperBound(const Scenario& scenario, const InPlay& used, const State& at_start);

    /// No plan that goes on from this state ends the turn better.
    PlanScore over(const State& state, int actions) const;
    /// Whether it has lost more than the `bar` has, of what nothing can give back.
    bool is_ruined(const State& state, const PlanScore& bar) const;

private:
    const Scenario& scenario_;
    bool can_win_ = false;
    bool has_repairs_ = false;
    bool may_raise_squad_ = false;
    bool may_raise_cargo_ = false;
};

}  // namespace sortie::grid
