#include "rulesets/gridless/rules/rules.hpp"

#include <algorithm>

#include "base/overloaded.hpp"
#include "rulesets/gridless/rules/combat.hpp"
#include "rulesets/gridless/rules/movement.hpp"
#include "rulesets/gridless/rules/resolution.hpp"
#include "rulesets/gridless/rules/round.hpp"
#include "rulesets/gridless/rules/sight.hpp"

namespace sortie::gridless {
namespace {

using Verdict = std::optional<Refusal>;

Verdict check_shot(const Scenario& scenario, const State& state, const Shoot& shot) {
    const Piece& piece = state.get(shot.id);
    const Piece* target = state.find(shot.target);
    if (const Verdict refusal = objection(scenario, state, piece, {})) return refusal;
    if (target == nullptr) return Refusal::no_piece;
    if (target->side == piece.side) return Refusal::bad_target;
    if (!in_range(scenario, body_of(scenario, piece), body_of(scenario, *target),
                  range_of(scenario, state, piece, {})))
        return Refusal::out_of_range;
    return sees(scenario.setup, piece.at, target->at) ? Verdict() : Refusal::no_sight;
}

Verdict check_attack(const Scenario& scenario, const State& state, const Attack& action) {
    const Piece& piece = state.get(action.id);
    if (!scenario.unit(piece.unit).has_ability(action.ability)) return Refusal::no_ability;
    const Ability& ability = scenario.ability(action.ability);
    if (piece.ap < ability.ap) return Refusal::no_ap;
    if (ability.announced && piece.has_intent()) return Refusal::already_announced;
    if (is_cooling(scenario, piece, action.ability)) return Refusal::cooldown;
    if (const Verdict refusal = objection(scenario, state, piece, action.ability)) return refusal;
    const auto* target = std::get_if<PieceId>(&action.aim);
    if (target != nullptr && state.find(*target) == nullptr) return Refusal::no_piece;
    const Circle to = aimed_body(scenario, state, action.aim);
    const Verdict refusal = check_aim(scenario, body_of(scenario, piece), ability.kind,
                                      range_of(scenario, state, piece, action.ability), to);
    if (refusal || ability.target.empty()) return refusal;
    const Piece* there =
        target != nullptr ? state.find(*target) : piece_under(scenario, state, to.centre);
    const Bindings bindings{&piece, there, there, 0, 0, 0, to.centre};
    return RuleEvaluator(scenario, state).holds(ability.target, bindings) ? Verdict()
                                                                          : Refusal::bad_target;
}

void apply_move(const Scenario& scenario, State& state, const Move& move, Sink events) {
    Piece& piece = state.get(move.id);
    // A search needs the way only for its price, and for the heading that it ends with.
    const bool needs_way = scenario.content.long_moves || events.is_on() || scenario.has_rules();
    const Walk way =
        needs_way ? *walk(scenario, state, move, move_budget(scenario, state, piece)) : Walk{};
    set_ap(scenario, state, piece.id, piece.ap - ap_for(move_of(scenario, state, piece), way.cost));
    if (!events.is_on() && !scenario.has_rules()) {
        piece.at = move.to;
        return;
    }
    std::vector<Point> path = way.route.outline();
    path.resize(std::max<std::size_t>(path.size(), 2));
    path.front() = piece.at;
    path.back() = move.to;
    events.emit(Moved{move.id, piece.at, move.to, piece.ap, path, way.length, way.cost});
    Resolution resolution(scenario, state, events);
    resolution.relocate(piece, move.to, move.to - path[path.size() - 2]);
    if (scenario.has_rules()) resolution.settle();
}

}  // namespace

bool is_to_act(const Scenario& scenario, const State& state, const Piece& piece) {
    return piece.side == state.phase &&
           (piece.side == Side::blue || scenario.is_human(piece.id) == state.hot_seat);
}

std::optional<Refusal> check_aim(const Scenario& scenario, const Circle& from, Flight kind,
                                 Length range, const Circle& to) {
    const bool is_shot = kind == Flight::shot;
    if (!scenario.setup.in_arena(to.centre)) return Refusal::out_of_arena;
    if (is_shot && to.centre == from.centre) return Refusal::same_place;
    if (!in_range(scenario, from, to, range)) return Refusal::out_of_range;
    if (is_shot && !sees(scenario.setup, from.centre, to.centre)) return Refusal::no_sight;
    return std::nullopt;
}

std::optional<Refusal> check(const Scenario& scenario, const State& state, const Action& action) {
    if (state.outcome != Outcome::ongoing) return Refusal::battle_over;
    if (const auto actor = actor_of(action)) {
        const Piece* piece = state.find(*actor);
        if (piece == nullptr) return Refusal::no_piece;
        if (!is_to_act(scenario, state, *piece)) return Refusal::not_yours;
        if (piece->ap == 0) return Refusal::no_ap;
    }
    return visit_cases(
        action,
        [&](const Move& move) {
            return check_move(scenario, state, move,
                              move_budget(scenario, state, state.get(move.id)));
        },
        [&](const Shoot& shot) { return check_shot(scenario, state, shot); },
        [&](const Attack& aimed) { return check_attack(scenario, state, aimed); },
        [](End) { return Verdict(); });
}

void apply(const Scenario& scenario, State& state, const Action& action, Sink events) {
    visit_cases(
        action, [&](const Move& move) { apply_move(scenario, state, move, events); },
        [&](const Shoot& shot) { shoot(scenario, state, shot, events); },
        [&](const Attack& aimed) { attack(scenario, state, aimed, events); },
        [&](End) { end_phase(scenario, state, events); });
}

}  // namespace sortie::gridless
