#include "rules/grid/turn.hpp"

#include <algorithm>

#include "rules/grid/aim.hpp"
#include "rules/grid/combat.hpp"

namespace sortie::grid {
namespace {

constexpr int block_damage = 1;

int last_order(const State& state) {
    int last = 0;
    for (const Piece& piece : state.pieces) last = std::max<int>(last, piece.order);
    return last;
}

void begin_phase(State& state, Phase phase, Sink events) {
    state.phase = phase;
    events.emit(PhaseBegan{phase});
}

void try_to_arrive(const Scenario& scenario, State& state, std::size_t reinforcement, Sink events) {
    const Piece piece = place(scenario, scenario.reinforcement_id(reinforcement));
    if (const Piece* blocker = state.piece_at(piece.at)) {
        events.emit(Blocked{piece.id, piece.at, blocker->id});
        resolve_damage(scenario, state, blocker->id, block_damage, Cause::block, events);
    } else if (!state.pieces.full()) {
        state.add(piece);
        state.awaited.reset(reinforcement);
        events.emit(Arrived{piece});
    }
}

}  // namespace

void fire_intents(const Scenario& scenario, State& state, Sink events) {
    const int last = last_order(state);
    for (int order = 1; order <= last && state.outcome == Outcome::ongoing; ++order) {
        const Piece* enemy =
            state.pieces.find([order](const Piece& piece) { return piece.order == order; });
        if (enemy == nullptr) continue;
        if (!aims_on_board(state.board, enemy->at, enemy->intent)) {
            events.emit(Fizzled{enemy->id, enemy->at, order});
        } else {
            resolve_attack(scenario, state, *enemy, enemy->intent, events);
        }
    }
}

void end_turn(const Scenario& scenario, State& state, Sink events) {
    fire_intents(scenario, state, events);
    if (state.outcome != Outcome::ongoing) return;
    if (state.turn < scenario.setup.turns) return begin_phase(state, Phase::resolved, events);
    state.outcome = Outcome::won;
    events.emit(Finished{state.outcome});
}

void muster(const Scenario& scenario, State& state, Sink events) {
    for (Piece& piece : state.pieces) piece.clear_turn();
    begin_phase(state, Phase::planning, events);
    const std::size_t count = scenario.setup.reinforcements.size();
    for (std::size_t i = 0; i < count && state.outcome == Outcome::ongoing; ++i) {
        if (is_due(scenario, state, i)) try_to_arrive(scenario, state, i, events);
    }
}

void announce(State& state, Piece& enemy, const Aim& aim, Sink events) {
    enemy.order = static_cast<std::uint8_t>(last_order(state) + 1);
    enemy.intent = aim;
    events.emit(Announced{enemy.id, aim, enemy.order});
}

void begin_turn(State& state, Sink events) {
    for (Piece& piece : state.pieces) piece.moved = false;
    state.phase = Phase::squad;
    ++state.turn;
    events.emit(TurnBegan{state.turn});
}

bool is_due(const Scenario& scenario, const State& state, std::size_t reinforcement) {
    return state.awaited[reinforcement] && state.turn < scenario.setup.turns &&
           scenario.setup.reinforcements[reinforcement].turn <= state.turn + 1;
}

}  // namespace sortie::grid
