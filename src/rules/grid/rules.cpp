#include "rules/grid/rules.hpp"

#include "core/overloaded.hpp"
#include "rules/grid/aim.hpp"
#include "rules/grid/combat.hpp"
#include "rules/grid/movement.hpp"
#include "rules/grid/turn.hpp"

namespace sortie::grid {
namespace {

using Verdict = std::optional<Refusal>;

Verdict check_phase(const State& state, Phase needed) {
    return state.phase == needed ? Verdict() : Refusal::not_your_turn;
}

/// An announcement is to an enemy what an attack is to the squad: its last deed of the turn.
Verdict check_actor(const State& state, const Piece* piece) {
    if (state.phase == Phase::resolved) return Refusal::not_your_turn;
    if (piece == nullptr) return Refusal::no_piece;
    if (piece->side != (state.phase == Phase::squad ? Side::squad : Side::enemy)) {
        return Refusal::not_yours;
    }
    if (piece->acted || piece->has_intent()) return Refusal::already_acted;
    return std::nullopt;
}

Verdict check_move(const Scenario& scenario, const State& state, const Move& move) {
    const Piece* piece = state.find(move.id);
    if (const Verdict refusal = check_actor(state, piece)) return refusal;
    if (piece->moved) return Refusal::already_moved;
    return check_destination(scenario, state, *piece, move.to);
}

Verdict check_strike(const Scenario& scenario, const State& state, Phase phase, PieceId id,
                     const Aim& aim) {
    if (const Verdict refusal = check_phase(state, phase)) return refusal;
    const Piece* piece = state.find(id);
    if (const Verdict refusal = check_actor(state, piece)) return refusal;
    return check_aim(scenario.content, state.board, piece->unit, piece->at, aim);
}

void apply_move(const Scenario& scenario, State& state, const Move& move, Sink events) {
    Piece& piece = state.get(move.id);
    if (events.is_on()) events.emit(Moved{move.id, path_to(scenario, state, piece, move.to)});
    state.relocate(piece, move.to);
    piece.moved = true;
}

}  // namespace

std::optional<Refusal> check(const Scenario& scenario, const State& state, const Action& action) {
    if (state.outcome != Outcome::ongoing) return Refusal::battle_over;
    return visit_cases(
        action, [&](const Move& move) { return check_move(scenario, state, move); },
        [&](const Attack& attack) {
            return check_strike(scenario, state, Phase::squad, attack.id, attack.aim);
        },
        [&](const Announce& intent) {
            return check_strike(scenario, state, Phase::planning, intent.id, intent.aim);
        },
        [&](End) { return check_phase(state, Phase::squad); },
        [&](Muster) { return check_phase(state, Phase::resolved); },
        [&](Ready) { return check_phase(state, Phase::planning); });
}

void apply(const Scenario& scenario, State& state, const Action& action, Sink events) {
    visit_cases(
        action, [&](const Move& move) { apply_move(scenario, state, move, events); },
        [&](const Attack& attack) {
            Piece& attacker = state.get(attack.id);
            attacker.acted = true;
            resolve_attack(scenario, state, attacker, attack.aim, events);
        },
        [&](const Announce& intent) { announce(state, state.get(intent.id), intent.aim, events); },
        [&](End) { end_turn(scenario, state, events); },
        [&](Muster) { muster(scenario, state, events); },
        [&](Ready) { begin_turn(state, events); });
}

std::vector<Action> legal_actions(const Scenario& scenario, const State& state) {
    std::vector<Action> actions;
    if (check(scenario, state, End{})) return actions;
    for (const Piece& piece : state.pieces) {
        if (check_actor(state, &piece)) continue;
        if (!piece.moved) {
            destinations(scenario, state, piece).for_each([&](Cell to) {
                actions.emplace_back(Move{piece.id, to});
            });
        }
        for_each_aim(scenario.content, state.board, piece.unit, piece.at, [&](const Aim& aim) {
            actions.emplace_back(Attack{piece.id, aim});
        });
    }
    actions.emplace_back(End{});
    return actions;
}

}  // namespace sortie::grid
