#include "rulesets/gridless/rules/round.hpp"

#include <algorithm>

#include "rulesets/gridless/rules/combat.hpp"

namespace sortie::gridless {
namespace {

bool has_red(const Scenario& scenario, const State& state, bool is_human) {
    return state.pieces.find([&](const Piece& piece) {
        return piece.side == Side::red && scenario.is_human(piece.id) == is_human;
    }) != nullptr;
}

void give_turn(State& state, Side side, bool hot_seat, Sink events) {
    state.phase = side;
    state.hot_seat = hot_seat;
    events.emit(PhaseBegan{side, hot_seat});
}

void begin_phase(const Scenario& scenario, State& state, Side side, Sink events) {
    const bool is_all_human = has_red(scenario, state, true) && !has_red(scenario, state, false);
    give_turn(state, side, side == Side::red && is_all_human, events);
    for (const Piece& piece : state.pieces) {
        const int full = full_ap(scenario, piece);
        if (piece.side != side || piece.ap == full) continue;
        set_ap(scenario, state, piece.id, full);
        events.emit(Refilled{piece.id, full});
    }
}

void begin_red_phase(const Scenario& scenario, State& state, Sink events) {
    fire_announced(scenario, state, Side::red, events);
    if (state.outcome == Outcome::ongoing) begin_phase(scenario, state, Side::red, events);
}

void score_objectives(const Scenario& scenario, State& state, Sink events) {
    for (std::size_t i = 0; i < scenario.setup.objectives.size(); ++i) {
        const Status status = status_of(state, scenario.setup.objectives[i]);
        if (status == Status::blue) ++state.score.blue;
        if (status == Status::red) ++state.score.red;
        events.emit(Scored{ObjectiveId(i), status, state.score});
    }
}

}  // namespace

Outcome judge_score(const Setup& setup, Score score, int turn) {
    const auto [blue, red] = score;
    const bool last_round = turn >= setup.turns;
    if (blue == red) return last_round ? Outcome::draw : Outcome::ongoing;
    if (!last_round && std::max(blue, red) < setup.points_to_win) return Outcome::ongoing;
    return blue > red ? Outcome::blue : Outcome::red;
}

Outcome judge_survivors(const State& state) {
    if (state.has(Side::blue)) return state.has(Side::red) ? Outcome::ongoing : Outcome::blue;
    return state.has(Side::red) ? Outcome::red : Outcome::draw;
}

void end_phase(const Scenario& scenario, State& state, Sink events) {
    if (state.phase == Side::blue) return begin_red_phase(scenario, state, events);
    if (!state.hot_seat && has_red(scenario, state, true))
        return give_turn(state, Side::red, true, events);

    fire_announced(scenario, state, Side::blue, events);
    if (state.outcome != Outcome::ongoing) return;
    score_objectives(scenario, state, events);
    state.outcome = judge_score(scenario.setup, state.score, state.turn);
    if (state.outcome != Outcome::ongoing) return events.emit(Finished{state.outcome});

    ++state.turn;
    events.emit(TurnBegan{state.turn});
    if (!state.has(Side::blue)) return begin_red_phase(scenario, state, events);
    begin_phase(scenario, state, Side::blue, events);
}

}  // namespace sortie::gridless
