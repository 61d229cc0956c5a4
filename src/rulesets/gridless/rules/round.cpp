#include "rulesets/gridless/rules/round.hpp"

#include <algorithm>

#include "rulesets/gridless/rules/combat.hpp"
#include "rulesets/gridless/rules/resolution.hpp"

namespace sortie::gridless {
namespace {

bool has_red(const Scenario& scenario, const State& state, bool is_human) {
    return state.pieces.find([&](const Piece& piece) {
        return piece.side == Side::red && scenario.is_human(piece.id) == is_human;
    }) != nullptr;
}

void begin_turn(Resolution& resolution) { resolution.raise_for_all(On::turn_start); }
void end_turn(Resolution& resolution) { resolution.end_turn(); }
void expire(Resolution& resolution) { resolution.expire_statuses(); }

/// One moment of the round, which only a pack's own mechanics make anything of.
void run_moment(void (*moment)(Resolution&), const Scenario& scenario, State& state, Sink events) {
    if (!scenario.has_mechanics() || state.outcome != Outcome::ongoing) return;
    Resolution resolution(scenario, state, events);
    moment(resolution);
    resolution.settle();
}

void give_turn(State& state, Side side, bool hot_seat, Sink events) {
    state.phase = side;
    state.hot_seat = hot_seat;
    events.emit(PhaseBegan{side, hot_seat});
}

void begin_phase(const Scenario& scenario, State& state, Side side, Sink events) {
    const bool is_all_human = has_red(scenario, state, true) && !has_red(scenario, state, false);
    give_turn(state, side, side == Side::red && is_all_human, events);
    FixedVector<int, max_pieces> fulls;  // All first, as a modifier of AP may ask about AP.
    for (const Piece& piece : state.pieces)
        fulls.push_back(piece.side == side ? full_ap(scenario, state, piece) : piece.ap);
    for (std::size_t i = 0; i < fulls.size(); ++i) {
        const Piece& piece = state.pieces[i];
        const int full = fulls[i];
        if (piece.ap == full) continue;
        set_ap(scenario, state, piece.id, full);
        events.emit(Refilled{piece.id, full});
    }
}

void begin_red_phase(const Scenario& scenario, State& state, Sink events) {
    run_moment(end_turn, scenario, state, events);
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
    if (!setup.win.empty() && (blue >= red || red < setup.points_to_win))
        return last_round ? Outcome::red : Outcome::ongoing;
    if (blue == red) return last_round ? Outcome::draw : Outcome::ongoing;
    if (!last_round && std::max(blue, red) < setup.points_to_win) return Outcome::ongoing;
    return blue > red ? Outcome::blue : Outcome::red;
}

Outcome judge(const Scenario& scenario, const State& state) {
    const Setup& setup = scenario.setup;
    const RuleEvaluator evaluator(scenario, state);
    if (!setup.lose.empty() && evaluator.holds(setup.lose)) return Outcome::red;
    if (setup.elimination && !state.has(Side::blue))
        return state.has(Side::red) ? Outcome::red : Outcome::draw;
    const bool is_won =
        setup.win.empty() ? setup.elimination && !state.has(Side::red) : evaluator.holds(setup.win);
    return is_won ? Outcome::blue : Outcome::ongoing;
}

void settle_opening(const Scenario& scenario, State& state) {
    give_opening_hp<Space>(scenario, state);
    run_moment(begin_turn, scenario, state, {});
}

void pass_time(const Scenario& scenario, State& state) {
    for (const auto moment : {end_turn, expire, begin_turn})
        run_moment(moment, scenario, state, {});
}

void end_phase(const Scenario& scenario, State& state, Sink events) {
    if (state.phase == Side::blue) return begin_red_phase(scenario, state, events);
    if (!state.hot_seat && has_red(scenario, state, true))
        return give_turn(state, Side::red, true, events);

    fire_announced(scenario, state, Side::blue, events);
    run_moment(expire, scenario, state, events);
    if (state.outcome != Outcome::ongoing) return;
    score_objectives(scenario, state, events);
    state.outcome = judge_score(scenario.setup, state.score, state.turn);
    if (state.outcome != Outcome::ongoing) return events.emit(Finished{state.outcome});

    ++state.turn;
    for (Piece& piece : state.pieces) piece.begin_round();
    events.emit(TurnBegan{state.turn});
    const bool has_blue = state.has(Side::blue);
    if (has_blue) begin_phase(scenario, state, Side::blue, events);
    run_moment(begin_turn, scenario, state, events);
    if (!has_blue && state.outcome == Outcome::ongoing) begin_red_phase(scenario, state, events);
}

}  // namespace sortie::gridless
