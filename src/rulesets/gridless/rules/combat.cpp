#include "rulesets/gridless/rules/combat.hpp"

#include <utility>

#include "rulesets/gridless/rules/resolution.hpp"
#include "rulesets/gridless/rules/sight.hpp"

namespace sortie::gridless {
namespace {

/// The attacker is a copy, as the attack may remove it.
void fire(const Scenario& scenario, State& state, const Piece attacker, const Intent& intent,
          std::optional<PieceId> favoured, Sink events) {
    const Ability& ability = scenario.ability(intent.ability);
    const Landing landing = landing_of(scenario, state, attacker, intent, favoured);
    events.emit(
        Attacked{attacker.id, intent.ability, attacker.at, landing.at, attacker.ap, intent.order});
    Resolution resolution(scenario, state, events);
    const Piece* under = scenario.has_mechanics() && ability.kind == Flight::lob
                             ? piece_under(scenario, state, landing.at, favoured)
                             : nullptr;
    const MaybePiece other = under != nullptr ? under->id : MaybePiece(landing.hit);
    resolution.credit(attacker.id);
    resolution.raise({{On::attack, attacker.id, other, 0, intent.direction},
                      {On::attacked, other, attacker.id, 0, intent.direction}});

    Victims victims;
    if (landing.hit) victims.push_back({*landing.hit, attacker.at, intent.direction});
    if (ability.kind == Flight::lob || ability.impact.blast > 0)
        resolution.add_caught(victims, {landing.at, ability.impact.blast}, intent.direction);
    resolution.strike(victims, landing.at, ability.impact, Cause::attack);
    resolution.run_effects(ability.effects, {attacker.id, other, landing.at, intent.direction,
                                             &victims, attacker.side, intent.direction});
    resolution.settle();
}

}  // namespace

void shoot(const Scenario& scenario, State& state, const Shoot& shot, Sink events) {
    const Piece& piece = state.get(shot.id);
    Piece& target = state.get(shot.target);
    set_ap(scenario, state, piece.id, piece.ap - 1);
    events.emit(Shot{piece.id, shot.target, piece.at, target.at, piece.ap});
    Resolution resolution(scenario, state, events);
    resolution.credit(piece.id);
    resolution.raise({{On::attack, piece.id, target.id, 0, target.at - piece.at},
                      {On::attacked, target.id, piece.id, 0, target.at - piece.at}});
    resolution.hit_from(target, piece.at, scenario.unit(piece.unit).damage, Cause::attack);
    resolution.settle();
}

void attack(const Scenario& scenario, State& state, const Attack& action, Sink events) {
    Piece& piece = state.get(action.id);
    const Ability& ability = scenario.ability(action.ability);
    const Point at = aimed_body(scenario, state, action.aim).centre;
    const Intent intent = ability.announced
                              ? next_intent(scenario, state, piece, action.ability, at)
                              : aimed(scenario, state, piece, action.ability, at);
    if (ability.cooldown > 0) {
        set_turns_to_wait(scenario, piece, action.ability, ability.cooldown + 1);
        events.emit(Altered{piece, Change::cooldown});
    }
    set_ap(scenario, state, piece.id, piece.ap - ability.ap);
    if (ability.announced) {
        piece.intent = intent;
        events.emit(Announced{piece.id, piece.intent, piece.ap});
        if (scenario.has_rules()) Resolution(scenario, state, events).settle();
        return;
    }
    const auto* target = std::get_if<PieceId>(&action.aim);
    fire(scenario, state, piece, intent, target != nullptr ? std::optional(*target) : std::nullopt,
         events);
}

void fire_announced(const Scenario& scenario, State& state, Side side, Sink events) {
    while (state.outcome == Outcome::ongoing) {
        Piece* next = nullptr;
        for (Piece& piece : state.pieces) {
            if (piece.side == side && piece.has_intent() &&
                (next == nullptr || piece.intent.order < next->intent.order))
                next = &piece;
        }
        if (next == nullptr) return;
        const auto reason = objection(scenario, state, *next, next->intent.ability);
        const Intent intent = std::exchange(next->intent, {});
        if (reason) {
            events.emit(Fizzled{next->id, next->at, intent.order, *reason});
        } else {
            fire(scenario, state, *next, intent, std::nullopt, events);
        }
    }
}

}  // namespace sortie::gridless
