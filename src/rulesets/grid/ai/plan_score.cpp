#include "rulesets/grid/ai/plan_score.hpp"

#include "rulesets/grid/rules/mission.hpp"
#include "rulesets/grid/rules/movement.hpp"

namespace sortie::grid {
namespace {

/// Whether some piece may yet do this before the turn is over.
bool anyone_may_yet(bool VerbFacts::*fact, const Scenario& scenario, const State& state) {
    const auto does_it = [&](AbilityId id) {
        const std::vector<Effect>& effects = scenario.ability(id).effects;
        return std::any_of(effects.begin(), effects.end(),
                           [&](const Effect& effect) { return facts_of(effect.verb).*fact; });
    };
    return state.any_piece([&](const Piece& piece) {
        if (piece.has_intent()) return does_it(piece.intent.ability);
        if (piece.side != Side::squad || piece.acted) return false;
        const auto& abilities = scenario.unit(piece.unit).abilities;
        return std::any_of(abilities.begin(), abilities.end(), does_it);
    });
}

}  // namespace

TurnMeasures PlanScore::measures() const {
    using Kind = TurnMeasures::Outcome;
    const Kind unless_lost = won ? Kind::won : Kind::ongoing;
    return {not_lost ? unless_lost : Kind::lost,
            {cargo_hp, squad_pieces},
            {minus_shortfall, squad_hp, kept_hp, minus_enemies, minus_enemy_hp}};
}

PlanScore plan_score_of(const Scenario& scenario, const State& state, int actions) {
    PlanScore score;
    score.not_lost = state.outcome != Outcome::lost;
    score.won = state.outcome == Outcome::won;
    score.minus_actions = -actions;
    if (scenario.setup.mission != Mission::protect)
        score.minus_shortfall = -mission_shortfall(scenario, state);
    const std::size_t written = scenario.piece_count();
    for (const Piece& piece : state.pieces) {
        const int of_squad = piece.side == Side::squad && piece.id.index() < written ? 1 : 0;
        const int of_enemy = piece.side == Side::enemy ? 1 : 0;
        score.cargo_hp += piece.cargo ? piece.hp : 0;
        score.squad_pieces += of_squad;
        score.squad_hp += of_squad * piece.hp;
        score.minus_enemies -= of_enemy;
        score.minus_enemy_hp -= of_enemy * piece.hp;
        score.kept_hp += piece.kept ? piece.hp : 0;
    }
    return score;
}

PlanScore plan_score_after(const Scenario& scenario, State state, const std::vector<Action>& plan) {
    for (const Action& action : plan) apply(scenario, state, action);
    if (state.outcome == Outcome::ongoing) play_out_turn(scenario, state);
    return plan_score_of(scenario, state, static_cast<int>(plan.size()));
}

UpperBound::UpperBound(const Scenario& scenario, const InPlay& used, const State& at_start)
    : scenario_(scenario), has_repairs_(anyone_may_yet(&VerbFacts::adds_hp, scenario, at_start)) {
    // What a trigger or another action will do cannot be read from who has yet to act.
    const auto may = [&](bool VerbFacts::*fact) {
        const auto does_it = [&](const Effect& effect) { return facts_of(effect.verb).*fact; };
        const auto has_it = [&](const Trigger* trigger) {
            return std::any_of(trigger->effects.begin(), trigger->effects.end(), does_it);
        };
        return std::any_of(used.triggers.begin(), used.triggers.end(), has_it) ||
               used.any_effect([](const Effect& each) { return facts_of(each.verb).adds_actions; });
    };
    for (const RuleSource source : used.rules) {
        for (const Modifier& modifier : scenario.content.mechanic_of(source)->modifiers)
            may_raise_cargo_ = may_raise_cargo_ || modifier.stat == Stat::hp_ceiling;
    }
    may_raise_squad_ = may_raise_cargo_ || may(&VerbFacts::adds_hp);

    // A reinforcement that is still to come stands in the way of a win, unless its ground goes.
    const Setup& setup = scenario.setup;
    bool ground_may_go = may(&VerbFacts::changes_footing) || !setup.hazards.empty() ||
                         anyone_may_yet(&VerbFacts::changes_footing, scenario, at_start);
    for (const Placement& arrival : setup.reinforcements) {
        const Body body{arrival.at, scenario.unit(arrival.unit).size};
        ground_may_go = ground_may_go || check_footing(at_start.board, body, false);
    }
    // Or it may arrive and be destroyed at once.
    can_win_ = at_start.awaited.none() || at_start.turn >= setup.turns ||
               setup.mission == Mission::escort || setup.mission == Mission::destroy ||
               ground_may_go || scenario.has_rules();
}

PlanScore UpperBound::over(const State& state, int actions) const {
    PlanScore best = plan_score_of(scenario_, state, actions);
    best.not_lost = true;
    best.won = can_win_;
    best.minus_shortfall = best.minus_enemies = best.minus_enemy_hp = 0;
    constexpr int unbounded = static_cast<int>(max_pieces) * INT16_MAX;
    if (may_raise_cargo_) best.cargo_hp = unbounded;
    if (may_raise_squad_) {
        best.squad_hp = best.kept_hp = unbounded;
    } else if (has_repairs_ && anyone_may_yet(&VerbFacts::adds_hp, scenario_, state)) {
        for (const Piece& piece : state.pieces) {
            const int missing = piece.max_hp - piece.hp;
            if (piece.side == Side::squad) best.squad_hp += missing;
            if (piece.kept) best.kept_hp += missing;
        }
    }
    return best;
}

bool UpperBound::is_ruined(const State& state, const PlanScore& bar) const {
    if (may_raise_cargo_ || !bar.not_lost) return false;
    const std::size_t written = scenario_.piece_count();
    int cargo_hp = 0;
    int squad_pieces = 0;
    int squad_hp = 0;
    for (const Piece& piece : state.pieces) {
        const int of_squad = piece.side == Side::squad && piece.id.index() < written ? 1 : 0;
        cargo_hp += piece.cargo ? piece.hp : 0;
        squad_pieces += of_squad;
        squad_hp += of_squad * piece.hp;
    }
    if (cargo_hp != bar.cargo_hp) return cargo_hp < bar.cargo_hp;
    if (squad_pieces != bar.squad_pieces) return squad_pieces < bar.squad_pieces;
    return squad_hp < bar.squad_hp && bar.minus_shortfall == 0 && (bar.won || !can_win_) &&
           !may_raise_squad_ && !has_repairs_;
}

}  // namespace sortie::grid
