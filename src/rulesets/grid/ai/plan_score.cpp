#include "rulesets/grid/ai/plan_score.hpp"

#include <tuple>

#include "rulesets/grid/ai/cell_danger.hpp"
#include "rulesets/grid/rules/mission.hpp"
#include "rulesets/grid/rules/movement.hpp"
#include "rulesets/grid/rules/turn.hpp"

namespace sortie::grid {
namespace {

bool does(bool VerbFacts::*fact, const std::vector<Effect>& effects) {
    return std::any_of(effects.begin(), effects.end(),
                       [&](const Effect& effect) { return facts_of(effect.verb).*fact; });
}

/// Whether some piece of that side may yet do this before the turn is over.
bool may_yet(Side side, bool VerbFacts::*fact, const Scenario& scenario, const State& state) {
    return state.any_piece([&](const Piece& piece) {
        if (piece.side != side) return false;
        if (piece.has_intent()) return does(fact, scenario.ability(piece.intent.ability).effects);
        return side == Side::squad && !piece.acted && can_do(fact, scenario, piece.unit);
    });
}

bool takes_footing(const Effect& effect) {
    constexpr EnumSet<Terrain> firm{Terrain::ground, Terrain::water, Terrain::forest};
    return facts_of(effect.verb).changes_footing &&
           !(effect.verb == Verb::reshape && firm.contains(effect.terrain));
}

/// A reinforcement that is still to come stands in the way of a win. Only one that is due can lose
/// its ground, or under a pack's own rules be destroyed as it arrives.
bool may_all_arrivals_fail(const Scenario& scenario, const InPlay& used, const State& state) {
    const auto greets = [](const Trigger* trigger) {
        constexpr EnumSet<On> of_arrival{On::stop, On::touch, On::muster, On::gain, On::apply};
        return of_arrival.contains(trigger->on) &&
               std::any_of(
                   trigger->effects.begin(), trigger->effects.end(),
                   [](const Effect& each) { return operand_of(each.verb) != Operand::battle; });
    };
    const bool may_any_fail = used.any_effect(takes_footing) || used.modifies(Stat::hp_ceiling) ||
                              std::any_of(used.triggers.begin(), used.triggers.end(), greets);
    const CellSet hazards = hazard_cells(scenario, state);
    for (std::size_t i = 0; i < scenario.setup.reinforcements.size(); ++i) {
        const Body body = place(scenario, scenario.reinforcement_id(i)).body();
        const bool may_fail =
            may_any_fail || hazards.touches(body) || check_footing(state.board, body, false);
        if (state.awaited[i] && !(is_due(scenario, state, i) && may_fail)) return false;
    }
    return true;
}

/// While all the cargo lives. What nothing can move drives only one cell in a turn.
int least_shortfall(const Scenario& scenario, const State& state) {
    if (scenario.setup.mission != Mission::escort || scenario.has_mechanics()) return 0;
    int least = 0;
    for (const Piece& piece : state.pieces) {
        if (piece.cargo && piece.side == Side::neutral && !scenario.unit(piece.unit).pushable)
            least += std::max(drive_left(scenario.setup, piece.at).value_or(0) - 1, 0);
    }
    return least;
}

}  // namespace

bool can_do(bool VerbFacts::*fact, const Scenario& scenario, UnitId unit) {
    const auto& abilities = scenario.unit(unit).abilities;
    return std::any_of(abilities.begin(), abilities.end(),
                       [&](AbilityId id) { return does(fact, scenario.ability(id).effects); });
}

std::int64_t PlanScore::gains_short_of(const PlanScore& other) const {
    const auto above_gains = [](const PlanScore& of) {
        return std::tie(of.not_lost, of.cargo_hp, of.squad_pieces, of.won, of.minus_shortfall,
                        of.squad_hp);
    };
    const auto gains = [](const PlanScore& of) {
        return of.kept_hp * Totals::high + of.minus_enemies * Totals::middle + of.minus_enemy_hp;
    };
    if (above_gains(*this) == above_gains(other))
        return std::max<std::int64_t>(gains(other) - gains(*this), 1);
    return *this < other ? INT64_MAX : 1;
}

TurnMeasures PlanScore::measures() const {
    using Kind = TurnMeasures::Outcome;
    const Kind unless_lost = won ? Kind::won : Kind::ongoing;
    return {not_lost ? unless_lost : Kind::lost,
            {cargo_hp, squad_pieces},
            {minus_shortfall, squad_hp, kept_hp, minus_enemies, minus_enemy_hp}};
}

PlanScore PlanScore::of(Totals totals, Outcome outcome, int shortfall) {
    const auto high = [](std::int64_t sum) { return static_cast<int>(sum >> 32U); };
    const auto middle = [](std::int64_t sum) { return static_cast<int>(sum >> 24U & 0xFF); };
    const auto low = [](std::int64_t sum) { return static_cast<int>(sum & (Totals::middle - 1)); };
    const std::int64_t minus_gains = -totals.gains;
    return {outcome != Outcome::lost, high(totals.safety),  middle(totals.safety),
            outcome == Outcome::won,  -shortfall,           low(totals.safety),
            -high(minus_gains),       -middle(minus_gains), -low(minus_gains)};
}

PlanScore plan_score_of(const Scenario& scenario, const State& state, int actions) {
    Totals totals;
    for (const Piece& piece : state.pieces) totals = totals + totals_of(scenario, piece);
    PlanScore score = PlanScore::of(totals, state.outcome, mission_shortfall(scenario, state));
    score.minus_actions = -actions;
    return score;
}

State ended_by(const Scenario& scenario, State state, const std::vector<Action>& plan) {
    for (const Action& action : plan) apply(scenario, state, action);
    if (state.outcome == Outcome::ongoing) play_out_turn(scenario, state);
    return state;
}

PlanScore plan_score_after(const Scenario& scenario, const State& state,
                           const std::vector<Action>& plan) {
    return plan_score_of(scenario, ended_by(scenario, state, plan), static_cast<int>(plan.size()));
}

UpperBound::UpperBound(const Scenario& scenario, const InPlay& used, const State& at_start)
    : squad_repairs_(may_yet(Side::squad, &VerbFacts::adds_hp, scenario, at_start)),
      enemies_repair_(may_yet(Side::enemy, &VerbFacts::adds_hp, scenario, at_start)) {
    State unhurt = at_start;
    for (Piece& piece : unhurt.pieces) piece.hp = piece.max_hp;
    unhurt_ = plan_score_of(scenario, unhurt);
    cargo_hp_ = cargo_hp(at_start);

    // What a trigger or another action will do cannot be read from who has yet to act.
    const auto may = [&](bool VerbFacts::*fact) {
        const auto has_it = [&](const Trigger* trigger) {
            return trigger->on != On::turn_start && does(fact, trigger->effects);
        };
        return std::any_of(used.triggers.begin(), used.triggers.end(), has_it) ||
               used.any_effect([](const Effect& each) { return facts_of(each.verb).adds_actions; });
    };
    may_raise_cargo_ = used.modifies(Stat::hp_ceiling);
    may_raise_squad_ = may_raise_cargo_ || may(&VerbFacts::adds_hp);

    const Setup& setup = scenario.setup;
    is_escort_ = setup.mission == Mission::escort;
    least_shortfall_ = least_shortfall(scenario, at_start);
    can_win_ = at_start.turn >= setup.turns || !setup.win.empty() ||
               setup.mission == Mission::destroy || may_all_arrivals_fail(scenario, used, at_start);
}

PlanScore UpperBound::with_best_mission(PlanScore score) const {
    // Cargo that is destroyed no longer holds an escort back.
    const bool is_held_back = least_shortfall_ > 0 && score.cargo_hp == cargo_hp_;
    score.won = can_win_ || (is_escort_ && !is_held_back);
    score.minus_shortfall = is_held_back && !score.won ? -least_shortfall_ : 0;
    return score;
}

PlanScore UpperBound::over(Totals totals) const {
    PlanScore best = with_best_mission(PlanScore::of(totals, Outcome::ongoing, 0));
    best.minus_enemies = best.minus_enemy_hp = 0;
    constexpr int unbounded = static_cast<int>(max_pieces) * INT16_MAX;
    if (may_raise_cargo_) best.cargo_hp = unbounded;
    if (may_raise_squad_) {
        best.squad_hp = best.kept_hp = unbounded;
    } else if (squad_repairs_ || enemies_repair_) {
        best.squad_hp = unhurt_.squad_hp;
        best.kept_hp = unhurt_.kept_hp;
    }
    return best;
}

std::int64_t UpperBound::floor(const PlanScore& bar, bool may_squad_repair) const {
    if (may_raise_cargo_ || !bar.not_lost) return INT64_MIN;
    const bool may_heal = may_raise_squad_ || enemies_repair_ || may_squad_repair;
    const bool has_hp_a_say = !may_heal && with_best_mission(bar) <= bar;
    return bar.cargo_hp * Totals::high + bar.squad_pieces * Totals::middle +
           (has_hp_a_say ? bar.squad_hp : 0);
}

}  // namespace sortie::grid
