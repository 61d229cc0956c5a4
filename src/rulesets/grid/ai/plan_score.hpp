#pragma once

#include <compare>
#include <vector>

#include "engine/judgement.hpp"
#include "rulesets/grid/rules/rules.hpp"

namespace sortie::grid {

/// The measures of a `PlanScore` that are sums over the pieces, side by side in two numbers. In
/// each, the more important measures have the higher bits.
struct Totals {
    std::int64_t safety = 0;  ///< The cargo's HP, the squad's pieces and their HP.
    std::int64_t gains = 0;   ///< The HP of kept pieces, less the enemies and their HP.

    static constexpr std::int64_t high = std::int64_t{1} << 32U;
    static constexpr std::int64_t middle = std::int64_t{1} << 24U;

    friend Totals operator+(Totals a, Totals b) { return {a.safety + b.safety, a.gains + b.gains}; }
    friend Totals operator-(Totals a, Totals b) { return {a.safety - b.safety, a.gains - b.gains}; }
};

inline Totals totals_of(const Scenario& scenario, const Piece& piece) {
    const int of_squad = piece.side == Side::squad && !scenario.is_summoned(piece.id) ? 1 : 0;
    const int of_enemy = piece.side == Side::enemy ? 1 : 0;
    return {(piece.cargo ? piece.hp : 0) * Totals::high + of_squad * (Totals::middle + piece.hp),
            (piece.kept ? piece.hp : 0) * Totals::high - of_enemy * (Totals::middle + piece.hp)};
}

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

    /// It counts no actions.
    static PlanScore of(Totals totals, Outcome outcome, int shortfall);

    /// Whether it is not lost, and has all the cargo HP and squad pieces that there were `before`.
    bool is_lossless_since(const PlanScore& before) const {
        return not_lost && cargo_hp >= before.cargo_hp && squad_pieces >= before.squad_pieces;
    }

    /// The least `Totals::gains`, from 1, that could make it as good as the other. If none could,
    /// it is the largest number.
    std::int64_t gains_short_of(const PlanScore& other) const;

    TurnMeasures measures() const;

    // clang-tidy 14 finds fault with the code that the compiler writes for this.
    // NOLINTNEXTLINE(modernize-use-nullptr,readability-implicit-bool-conversion)
    friend auto operator<=>(const PlanScore&, const PlanScore&) = default;
};

/// Of the board as it is, reached by a plan of that many `actions`.
PlanScore plan_score_of(const Scenario& scenario, const State& state, int actions = 0);

/// The board once a legal plan is played and the turn has ended.
State ended_by(const Scenario& scenario, State state, const std::vector<Action>& plan);
PlanScore plan_score_after(const Scenario& scenario, const State& state,
                           const std::vector<Action>& plan);

/// Whether one of the unit's abilities has an effect of which that is so.
bool can_do(bool VerbFacts::*fact, const Scenario& scenario, UnitId unit);

/// Bounds what the rest of one turn can achieve, by the `VerbFacts` of the effects that are in
/// play.
class UpperBound {
public:
    UpperBound(const Scenario& scenario, const InPlay& used, const State& at_start);

    /// No plan that goes on from a state with these totals ends the turn better.
    PlanScore over(Totals totals) const;
    /// A state with less `safety` has lost more than the `bar` has, of what nothing can give back.
    std::int64_t floor(const PlanScore& bar, bool may_squad_repair) const;
    bool has_repairs() const { return squad_repairs_; }

private:
    /// The score as it would be if the mission went as well as it can with that cargo HP.
    PlanScore with_best_mission(PlanScore score) const;

    int cargo_hp_ = 0;  ///< At the start.
    int least_shortfall_ = 0;
    bool is_escort_ = false;
    bool can_win_ = false;  ///< Other than by finishing an escort.
    bool squad_repairs_ = false;
    bool enemies_repair_ = false;
    bool may_raise_squad_ = false;
    bool may_raise_cargo_ = false;
    PlanScore unhurt_;  ///< Of the pieces at the start, with all their HP.
};

}  // namespace sortie::grid
