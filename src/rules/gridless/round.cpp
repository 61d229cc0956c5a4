#include "rules/gridless/round.hpp"

#include <algorithm>

namespace sortie::gridless {
namespace {

void begin_phase(const Scenario& scenario, State& state, Side side, Sink events) {
    state.phase = side;
    events.emit(PhaseBegan{side});
    for (Piece& piece : state.pieces) {
        const int full = scenario.unit(piece.unit).ap;
        if (piece.side != side || piece.ap == full) continue;
        piece.ap = static_cast<std::uint8_t>(full);
        events.emit(Refilled{piece.id, full});
    }
}

void score_objectives(const Scenario& scenario, State& state, Sink events) {
    for (std::size_t i = 0; i < scenario.setup.objectives.size(); ++i) {
        const Status status = status_of(state, scenario.setup.objectives[i]);
        if (status == Status::blue) ++state.score.blue;
        if (status == Status::red) ++state.score.red;
        events.emit(Scored{ObjectiveId(i), status, state.score});
    }
}

Outcome judge(const Setup& setup, const State& state) {
    const auto [blue, red] = state.score;
    const bool last_round = state.turn >= setup.turns;
    if (blue == red) return last_round ? Outcome::draw : Outcome::ongoing;
    if (!last_round && std::max(blue, red) < setup.points_to_win) return Outcome::ongoing;
    return blue > red ? Outcome::blue : Outcome::red;
}

}  // namespace

void end_phase(const Scenario& scenario, State& state, Sink events) {
    if (state.phase == Side::blue) return begin_phase(scenario, state, Side::red, events);

    score_objectives(scenario, state, events);
    state.outcome = judge(scenario.setup, state);
    if (state.outcome != Outcome::ongoing) return events.emit(Finished{state.outcome});

    ++state.turn;
    events.emit(TurnBegan{state.turn});
    begin_phase(scenario, state, state.has(Side::blue) ? Side::blue : Side::red, events);
}

}  // namespace sortie::gridless
