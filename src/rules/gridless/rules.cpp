#include "rules/gridless/rules.hpp"

#include <algorithm>

#include "core/overloaded.hpp"
#include "rules/gridless/round.hpp"

namespace sortie::gridless {
namespace {

using Verdict = std::optional<Refusal>;

Verdict check_actor(const State& state, const Piece* piece) {
    if (piece == nullptr) return Refusal::no_piece;
    if (piece->side != state.phase) return Refusal::not_yours;
    if (piece->ap == 0) return Refusal::no_ap;
    return std::nullopt;
}

Verdict check_move(const Scenario& scenario, const State& state, const Move& move) {
    const Piece* piece = state.find(move.id);
    if (const Verdict refusal = check_actor(state, piece)) return refusal;
    if (!scenario.setup.in_arena(move.to)) return Refusal::out_of_arena;
    if (move.to == piece->at) return Refusal::same_place;
    if (!within(piece->at, move.to, scenario.unit(piece->unit).move)) return Refusal::too_far;
    return std::nullopt;
}

Verdict check_shot(const Scenario& scenario, const State& state, const Shoot& shoot) {
    const Piece* piece = state.find(shoot.id);
    if (const Verdict refusal = check_actor(state, piece)) return refusal;
    const Piece* target = state.find(shoot.target);
    if (target == nullptr) return Refusal::no_piece;
    if (target->side == piece->side) return Refusal::bad_target;
    if (!within(piece->at, target->at, scenario.unit(piece->unit).range)) {
        return Refusal::out_of_range;
    }
    return std::nullopt;
}

void apply_move(State& state, const Move& move, Sink events) {
    Piece& piece = state.get(move.id);
    --piece.ap;
    events.emit(Moved{move.id, piece.at, move.to, piece.ap});
    piece.at = move.to;
}

void apply_shot(const Scenario& scenario, State& state, const Shoot& shoot, Sink events) {
    Piece& piece = state.get(shoot.id);
    Piece& target = state.get(shoot.target);
    --piece.ap;
    events.emit(Shot{piece.id, target.id, piece.at, target.at, piece.ap});

    const int amount = std::min<int>(scenario.unit(piece.unit).damage, target.hp);
    if (amount == 0) return;
    target.hp = static_cast<std::int16_t>(target.hp - amount);
    events.emit(Damaged{target.id, target.at, amount, target.hp});
    if (target.hp > 0) return;
    events.emit(Died{target.id, target.at});
    state.pieces.erase(&target);
}

}  // namespace

std::optional<Refusal> check(const Scenario& scenario, const State& state, const Action& action) {
    if (state.outcome != Outcome::ongoing) return Refusal::battle_over;
    return visit_cases(
        action, [&](const Move& move) { return check_move(scenario, state, move); },
        [&](const Shoot& shoot) { return check_shot(scenario, state, shoot); },
        [](End) { return Verdict(); });
}

void apply(const Scenario& scenario, State& state, const Action& action, Sink events) {
    visit_cases(
        action, [&](const Move& move) { apply_move(state, move, events); },
        [&](const Shoot& shoot) { apply_shot(scenario, state, shoot, events); },
        [&](End) { end_phase(scenario, state, events); });
}

std::optional<std::string_view> broken_invariant(const Scenario& scenario, const State& state) {
    for (const Piece& piece : state.pieces) {
        const Unit& unit = scenario.unit(piece.unit);
        if (state.find(piece.id) != &piece) return "two pieces share an id";
        if (!scenario.setup.in_arena(piece.at)) return "a piece is outside the arena";
        if (piece.hp < 1 || piece.hp > unit.hp) return "a piece's HP is outside 1 to its maximum";
        if (piece.ap > unit.ap) return "a piece has more AP than its unit";
    }
    if (state.turn < 1 || state.turn > scenario.setup.turns) {
        return "the turn is outside the encounter's turns";
    }
    const int on_offer = state.turn * static_cast<int>(scenario.setup.objectives.size());
    if (state.score.blue + state.score.red > on_offer) return "more points were won than offered";
    return std::nullopt;
}

}  // namespace sortie::gridless
