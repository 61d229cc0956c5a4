#include "rulesets/gridless/rules/rules.hpp"

#include <algorithm>

#include "base/overloaded.hpp"
#include "rulesets/gridless/rules/combat.hpp"
#include "rulesets/gridless/rules/movement.hpp"
#include "rulesets/gridless/rules/round.hpp"
#include "rulesets/gridless/rules/sight.hpp"

namespace sortie::gridless {
namespace {

using Verdict = std::optional<Refusal>;

Verdict check_move(const Scenario& scenario, const State& state, const Move& move) {
    const Piece& piece = state.get(move.id);
    const auto holds_everywhere = [&](auto test) {
        return test(move.to) && std::all_of(move.via.begin(), move.via.end(), test);
    };
    if (!holds_everywhere([&](Point at) { return scenario.setup.in_arena(at); }))
        return Refusal::out_of_arena;
    if (move.to == piece.at) return Refusal::same_place;
    if (!holds_everywhere([&](Point at) { return fits(scenario, state, piece, at); }))
        return Refusal::blocked;
    if (move.via.size() > max_waypoints ||
        !walk(scenario, state, move, move_budget(scenario, piece)))
        return Refusal::too_far;
    return std::nullopt;
}

Verdict check_shot(const Scenario& scenario, const State& state, const Shoot& shot) {
    const Piece& piece = state.get(shot.id);
    const Piece* target = state.find(shot.target);
    if (target == nullptr) return Refusal::no_piece;
    if (target->side == piece.side) return Refusal::bad_target;
    if (!in_range(scenario, body_of(scenario, piece), body_of(scenario, *target),
                  scenario.unit(piece.unit).range))
        return Refusal::out_of_range;
    return sees(scenario.setup, piece.at, target->at) ? Verdict() : Refusal::no_sight;
}

Verdict check_attack(const Scenario& scenario, const State& state, const Attack& action) {
    const Piece& piece = state.get(action.id);
    if (!scenario.unit(piece.unit).has_ability(action.ability)) return Refusal::no_ability;
    const Ability& ability = scenario.ability(action.ability);
    if (piece.ap < ability.ap) return Refusal::no_ap;
    if (ability.announced && piece.has_intent()) return Refusal::already_announced;
    const auto* target = std::get_if<PieceId>(&action.aim);
    if (target != nullptr && state.find(*target) == nullptr) return Refusal::no_piece;
    return check_aim(scenario, body_of(scenario, piece), ability,
                     aimed_body(scenario, state, action.aim));
}

void apply_move(const Scenario& scenario, State& state, const Move& move, Sink events) {
    Piece& piece = state.get(move.id);
    // A search needs the way only for its price.
    const bool needs_way = scenario.content.long_moves || events.is_on();
    const Walk way =
        needs_way ? *walk(scenario, state, move, move_budget(scenario, piece)) : Walk{};
    set_ap(scenario, state, piece.id, piece.ap - ap_for(scenario.unit(piece.unit), way.cost));
    if (events.is_on()) {
        std::vector<Point> path = way.route.outline();
        path.resize(std::max<std::size_t>(path.size(), 2));
        path.front() = piece.at;
        path.back() = move.to;
        events.emit(Moved{move.id, piece.at, move.to, piece.ap, path, way.length, way.cost});
    }
    piece.at = move.to;
}

}  // namespace

bool is_to_act(const Scenario& scenario, const State& state, const Piece& piece) {
    return piece.side == state.phase &&
           (piece.side == Side::blue || scenario.is_human(piece.id) == state.hot_seat);
}

std::optional<Refusal> check_aim(const Scenario& scenario, const Circle& from,
                                 const Ability& ability, const Circle& to) {
    const bool is_shot = ability.kind == Flight::shot;
    if (!scenario.setup.in_arena(to.centre)) return Refusal::out_of_arena;
    if (is_shot && to.centre == from.centre) return Refusal::same_place;
    if (!in_range(scenario, from, to, ability.range)) return Refusal::out_of_range;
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
        action, [&](const Move& move) { return check_move(scenario, state, move); },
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
