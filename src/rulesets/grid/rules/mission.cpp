#include "rulesets/grid/rules/mission.hpp"

#include "rulesets/grid/rules/movement.hpp"
#include "rulesets/grid/rules/resolution.hpp"

namespace sortie::grid {
namespace {

bool is_zone_held(const Scenario& scenario, const State& state) {
    return state.any_piece([&](const Piece& piece) {
        return piece.side == Side::squad && scenario.setup.zone.touches(piece.body());
    });
}

bool is_on_the_road(const Scenario& scenario, const Piece& piece) {
    return piece.cargo && !scenario.setup.zone.touches(piece.body());
}

void drive(const Scenario& scenario, State& state, Sink events) {
    Resolution resolution(scenario, state, events);
    events.look_for(roster_slot);
    // Cargo never drives into a chasm, so no piece is removed and the list is safe to walk.
    for (Piece& piece : state.pieces) {
        if (piece.cargo) events.look_at(piece.body());
        if (!is_on_the_road(scenario, piece) || holder_of(scenario, state, piece, events)) continue;
        const Cell next = step(piece.at, scenario.setup.heading);
        events.look_at(next);
        if (resolution.has_room({next, piece.size}, &piece) &&
            !check_footing(state.board, {next, piece.size}, flies(scenario.content, piece))) {
            resolution.displace(piece, next, DisplacementKind::drive);
        }
    }
    resolution.finish();
}

void escort(const Scenario& scenario, State& state, bool is_last_turn, Sink events) {
    drive(scenario, state, events);
    if (is_last_turn && state.outcome == Outcome::ongoing) {
        Resolution resolution(scenario, state, events);
        for (Piece& piece : state.pieces) {
            if (is_on_the_road(scenario, piece))
                resolution.take_hp(piece, piece.hp, Cause::stranded);
        }
        resolution.finish();
    }
    if (state.outcome == Outcome::ongoing && is_mission_done(scenario, state))
        conclude(state, Outcome::won, events);
}

/// Whether a written piece that `matches` is gone.
template <class Predicate>
bool has_lost(const Scenario& scenario, const State& state, Predicate matches) {
    for (std::size_t i = 0; i < scenario.setup.pieces.size(); ++i) {
        if (matches(scenario.setup.pieces[i]) && state.find(PieceId(i)) == nullptr) return true;
    }
    return false;
}

bool is_spoilt(const Scenario& scenario, const State& state, const Bonus& bonus) {
    switch (bonus.goal) {
        case BonusGoal::intact: return cargo_hp(state) < cargo_hp(start(scenario));
        case BonusGoal::survive:
            return has_lost(scenario, state,
                            [](const Placement& piece) { return piece.side == Side::squad; });
        case BonusGoal::keep:
            return has_lost(scenario, state, [](const Placement& piece) { return piece.keep; });
        case BonusGoal::swift: return state.turn > bonus.count;
        case BonusGoal::condition:
            return state.outcome != Outcome::ongoing &&
                   !Evaluator(scenario, state).holds(bonus.condition);
        default:
            return state.outcome != Outcome::ongoing &&
                   enemies_beaten(scenario, state) < bonus.count;
    }
}

}  // namespace

Outcome judge(const Scenario& scenario, const State& state, Sink events) {
    const auto is_cargo = [](const Piece& piece) { return piece.cargo; };
    const auto is_target = [&](const Piece& piece) { return scenario.is_target(piece.id); };
    if (!state.has(Side::squad)) return Outcome::lost;
    if (state.had_cargo && !state.any_piece(is_cargo)) return Outcome::lost;
    if (scenario.setup.has_conditions()) {
        const Evaluator evaluator(scenario, state, events);
        const Setup& setup = scenario.setup;
        if (!setup.lose.empty() && evaluator.holds(setup.lose)) return Outcome::lost;
        if (!setup.win.empty()) return evaluator.holds(setup.win) ? Outcome::won : Outcome::ongoing;
    }
    if (!state.has(Side::enemy) && state.awaited.none()) return Outcome::won;
    if (scenario.setup.mission == Mission::destroy && !state.any_piece(is_target))
        return Outcome::won;
    return Outcome::ongoing;
}

std::array<bool, stake_count> stakes_of(const Scenario& scenario, const Piece& piece) {
    return {piece.side == Side::squad, piece.cargo, piece.side == Side::enemy,
            scenario.is_target(piece.id)};
}

void advance_mission(const Scenario& scenario, State& state, Sink events) {
    const Mission mission = scenario.setup.mission;
    const bool is_last_turn = state.turn >= scenario.setup.turns;
    if (mission == Mission::escort) return escort(scenario, state, is_last_turn, events);
    if (mission == Mission::hold) events.look_at(scenario.setup.zone);
    if (is_last_turn)
        conclude(state, is_mission_done(scenario, state) ? Outcome::won : Outcome::lost, events);
}

bool is_mission_done(const Scenario& scenario, const State& state) {
    const Mission mission = scenario.setup.mission;
    const auto lags = [&](const Piece& piece) { return is_on_the_road(scenario, piece); };
    if (mission == Mission::escort) return !state.any_piece(lags);
    if (state.turn < scenario.setup.turns || !scenario.setup.win.empty()) return false;
    return mission == Mission::protect ||
           (mission == Mission::hold && is_zone_held(scenario, state));
}

std::optional<int> drive_left(const Setup& setup, Cell at) {
    for (int cells = 0; setup.board.contains(at); ++cells, at = step(at, setup.heading)) {
        if (setup.zone.contains(at)) return cells;
    }
    return std::nullopt;
}

int mission_shortfall(const Scenario& scenario, const State& state, Sink events) {
    const Mission mission = scenario.setup.mission;
    if (mission == Mission::protect || state.outcome == Outcome::won) return 0;
    if (mission == Mission::hold) {
        events.look_at(scenario.setup.zone);
        return is_zone_held(scenario, state) ? 0 : 1;
    }
    events.look_for(roster_slot);
    int shortfall = 0;
    for (const Piece& piece : state.pieces) {
        if (mission == Mission::destroy ? !scenario.is_target(piece.id) : !piece.cargo) continue;
        events.look_at(piece.body());
        shortfall += mission == Mission::destroy
                         ? piece.hp
                         : drive_left(scenario.setup, piece.at).value_or(max_board_side);
    }
    return shortfall;
}

int cargo_hp(const State& state) {
    int total = 0;
    for (const Piece& piece : state.pieces) total += piece.cargo ? piece.hp : 0;
    return total;
}

int enemies_beaten(const Scenario& scenario, const State& state) {
    int gone = 0;
    for (std::size_t i = 0; i < scenario.piece_count(); ++i) {
        const PieceId id(i);
        if (scenario.placement(id).side == Side::enemy && state.find(id) == nullptr) ++gone;
    }
    return gone - static_cast<int>(state.awaited.count());
}

Progress progress_of(const Scenario& scenario, const State& state, const Bonus& bonus) {
    if (state.outcome == Outcome::lost || is_spoilt(scenario, state, bonus))
        return Progress::failed;
    return state.outcome == Outcome::won ? Progress::met : Progress::open;
}

}  // namespace sortie::grid
