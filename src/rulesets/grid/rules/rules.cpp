#include "rulesets/grid/rules/rules.hpp"

#include "base/overloaded.hpp"
#include "rulesets/grid/rules/aim.hpp"
#include "rulesets/grid/rules/combat.hpp"
#include "rulesets/grid/rules/movement.hpp"
#include "rulesets/grid/rules/resolution.hpp"
#include "rulesets/grid/rules/turn.hpp"

namespace sortie::grid {
namespace {

using Verdict = std::optional<Refusal>;

Verdict check_phase(const State& state, Phase needed) {
    return state.phase == needed ? Verdict() : Refusal::not_your_turn;
}

/// An announcement is to an enemy what an attack is to the squad: its last action of the turn.
Verdict check_actor(const State& state, const Piece* piece) {
    if (state.phase == Phase::resolved) return Refusal::not_your_turn;
    if (piece == nullptr) return Refusal::no_piece;
    if (piece->side != (state.phase == Phase::planning ? Side::enemy : Side::squad)) {
        return Refusal::not_yours;
    }
    if (piece->acted || piece->has_intent()) return Refusal::already_acted;
    return std::nullopt;
}

Verdict check_move(const Scenario& scenario, const State& state, const Move& move) {
    const Piece* piece = state.find(move.id);
    const Verdict refusal = check_actor(state, piece);
    if (refusal && !(refusal == Refusal::already_acted && piece->has_extra_move)) return refusal;
    if (piece->moved) return Refusal::already_moved;
    return check_destination(scenario, state, *piece, move.to);
}

Verdict check_strike(const Scenario& scenario, const State& state, Phase phase, PieceId id,
                     const Aim& aim) {
    if (state.phase == Phase::deploy && phase == Phase::squad) return Refusal::deploying;
    if (const Verdict refusal = check_phase(state, phase)) return refusal;
    const Piece* piece = state.find(id);
    if (const Verdict refusal = check_actor(state, piece)) return refusal;
    if (const auto refusal = check_aim(scenario.content, state.board, piece->unit, piece->at, aim))
        return refusal;
    if (is_used_up(scenario, *piece, aim.ability)) return Refusal::no_uses;
    if (is_cooling(scenario, *piece, aim.ability)) return Refusal::cooldown;
    if (scenario.ability(aim.ability).kind == AimKind::ranged && !aim.cell) return Refusal::bad_aim;
    return objection(scenario, state, *piece, Intent::of(aim, piece->at));
}

/// For a move that is told of, or that may set something off.
[[gnu::noinline]] void resolve_move(const Scenario& scenario, State& state, Piece& piece, Cell to,
                                    Sink events) {
    const bool deploys = state.phase == Phase::deploy;
    Resolution resolution(scenario, state, events);
    Dir onward = Dir::north;
    if (events.is_on() || resolution.has_rules()) {
        auto path = deploys ? std::vector{piece.at, to} : path_to(scenario, state, piece, to);
        onward = heading_from(path[path.size() - 2], to);
        events.emit(Moved{piece.id, std::move(path)});
    }
    piece.moved = !deploys;
    piece.has_extra_move = false;
    if (!deploys) resolution.raise({Resolution::leaving(piece, onward)});
    state.relocate(piece, to);
    deploys ? resolution.meet_ground(piece) : resolution.enter(piece, onward);
    // What a deployment changes is made good when it ends.
    if (!deploys || resolution.is_unsettled()) resolution.finish();
}

void apply_move(const Scenario& scenario, State& state, const Move& move, Sink events) {
    Piece& piece = state.get(move.id);
    if (events.is_on() || scenario.has_mechanics() || !piece.counts.empty() ||
        state.board.may_have(move.to, scenario.content.index.instant[On::touch]))
        return resolve_move(scenario, state, piece, move.to, events);
    piece.moved = state.phase != Phase::deploy;
    state.relocate(piece, move.to);
}

/// Searches spend their time on the other actions, which this would slow down.
[[gnu::noinline]] void apply_rest(const Scenario& scenario, State& state, const Action& action,
                                  Sink events) {
    using Kind = TurnStep::Kind;
    if (const auto* intent = std::get_if<Announce>(&action))
        return announce(scenario, state, state.get(intent->id), intent->aim, events);
    if (std::holds_alternative<Ready>(action)) return begin_turn(scenario, state, events);
    if (state.phase == Phase::deploy) {
        begin_planning(scenario, state, events);
        return Resolution(scenario, state, events).finish();
    }
    take_steps(scenario, state,
               std::holds_alternative<End>(action)
                   ? list_steps(scenario, state, Kind::turn_end, Kind::mission)
                   : list_steps(scenario, state, Kind::planning, Kind::muster),
               events);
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
        [&](End) {
            return state.phase == Phase::deploy ? Verdict() : check_phase(state, Phase::squad);
        },
        [&](Muster) { return check_phase(state, Phase::resolved); },
        [&](Ready) { return check_phase(state, Phase::planning); });
}

void apply(const Scenario& scenario, State& state, const Action& action, Sink events) {
    if (const auto* move = std::get_if<Move>(&action))
        return apply_move(scenario, state, *move, events);
    if (const auto* attack = std::get_if<Attack>(&action)) {
        Piece& attacker = state.get(attack->id);
        attacker.acted = true;
        return resolve_attack(scenario, state, attacker, Intent::of(attack->aim, attacker.at),
                              events);
    }
    apply_rest(scenario, state, action, events);
}

void play_out_turn(const Scenario& scenario, State& state, Sink events) {
    take_steps(scenario, state, steps_to_play_out(scenario, state), events);
}

std::vector<Event> Rules::foregone(const Scenario& scenario, State state) {
    std::vector<Event> events;
    if (check(scenario, state, Muster{})) return events;
    apply(scenario, state, Muster{}, events);
    std::erase_if(events,
                  [](const Event& event) { return std::holds_alternative<PhaseBegan>(event); });
    return events;
}

std::vector<Action> legal_actions(const Scenario& scenario, const State& state) {
    std::vector<Action> actions;
    if (check(scenario, state, End{})) return actions;
    for (const Piece& piece : state.pieces) {
        if (check_actor(state, &piece) && !piece.has_extra_move) continue;
        if (!piece.moved) {
            destinations(scenario, state, piece).for_each([&](Cell to) {
                actions.emplace_back(Move{piece.id, to});
            });
        }
        if (state.phase == Phase::deploy || piece.acted) continue;
        for (const Aim& aim : legal_aims(scenario, state, piece))
            actions.emplace_back(Attack{piece.id, aim});
    }
    actions.emplace_back(End{});
    return actions;
}

}  // namespace sortie::grid
