#include "rulesets/grid/rules/turn.hpp"

#include "rulesets/grid/rules/combat.hpp"
#include "rulesets/grid/rules/mission.hpp"
#include "rulesets/grid/rules/movement.hpp"
#include "rulesets/grid/rules/resolution.hpp"

namespace sortie::grid {
namespace {

constexpr int block_damage = 1;

void begin_phase(State& state, Phase phase, Sink events) {
    state.phase = phase;
    events.emit(PhaseBegan{phase});
}

bool arrives_after(int turn, const Scenario& scenario, const State& state, std::size_t index) {
    return state.awaited[index] && turn < scenario.setup.turns &&
           scenario.setup.reinforcements[index].turn <= turn + 1;
}

void try_to_arrive(const Scenario& scenario, State& state, std::size_t reinforcement, Sink events) {
    const Piece piece = place(scenario, scenario.reinforcement_id(reinforcement));
    Resolution resolution(scenario, state, events);
    Piece* blocker = nullptr;
    CellSet(piece.body()).for_each([&](Cell cell) {
        if (blocker == nullptr) blocker = resolution.piece_at(cell);
    });
    if (check_footing(state.board, scenario.unit(piece.unit), piece.at)) {
        state.awaited.reset(reinforcement);
        events.emit(Thwarted{piece.id, piece.at});
        return conclude(state, judge(scenario, state), events);
    }
    if (blocker != nullptr) {
        events.emit(Blocked{piece.id, piece.at, blocker->id});
        resolution.hurt(*blocker, block_damage, Cause::block);
    } else if (!state.pieces.full()) {
        state.add(piece);
        state.awaited.reset(reinforcement);
        events.emit(Arrived{piece});
        resolution.enter(state.get(piece.id));
    }
    resolution.finish();
}

void raise_turn_end(const Scenario& scenario, State& state, Sink events) {
    Resolution resolution(scenario, state, events);
    resolution.end_turn();
    resolution.finish();
}

void expire_statuses(const Scenario& scenario, State& state, Sink events) {
    if (scenario.content.index.timed.empty()) return;
    Resolution resolution(scenario, state, events);
    resolution.expire_statuses();
    resolution.finish();
}

void raise_moment(const Scenario& scenario, State& state, On on, Sink events) {
    Resolution resolution(scenario, state, events);
    resolution.raise_for_all(on);
    resolution.finish();
}

}  // namespace

void unleash(const Scenario& scenario, State& state, const Hazard& hazard, Sink events) {
    constexpr std::array left_behind{Terrain::crag, Terrain::water, Terrain::chasm};
    Resolution resolution(scenario, state, events);
    CellSet shielded;  // By a big piece that has had its share.
    hazard.cells.for_each([&](Cell cell) {
        if (Piece* piece = shielded.contains(cell) ? nullptr : resolution.piece_at(cell)) {
            shielded |= CellSet(piece->body());
            resolution.hurt(*piece, hazard.damage, Cause::hazard);
        }
        resolution.reshape(cell, left_behind[static_cast<std::size_t>(hazard.kind)]);
    });
    resolution.finish();
}

void fire_intents(const Scenario& scenario, State& state, Sink events) {
    for_each_hazard(scenario, state, [&](const Hazard& hazard, int order) {
        if (state.outcome != Outcome::ongoing) return;
        events.emit(HazardStruck{hazard.kind, hazard.cells, order});
        unleash(scenario, state, hazard, events);
    });
    // Where each number's enemy is in the list, unless a removal has moved it up since.
    std::array<std::uint8_t, max_pieces + max_hazards + 1> places{};
    int last = 0;
    for (std::size_t i = 0; i < state.pieces.size(); ++i) {
        places[state.pieces[i].order] = static_cast<std::uint8_t>(i);
        last = std::max<int>(last, state.pieces[i].order);
    }
    for (int order = 1; order <= last && state.outcome == Outcome::ongoing; ++order) {
        Piece* enemy = state.pieces.begin() + places[static_cast<std::size_t>(order)];
        if (enemy >= state.pieces.end() || enemy->order != order)
            enemy = state.pieces.find([order](const Piece& piece) { return piece.order == order; });
        if (enemy == nullptr) continue;
        if (const auto reason = misfire(scenario, state, *enemy, events)) {
            events.emit(Fizzled{enemy->id, enemy->at, order, *reason});
        } else {
            resolve_attack(scenario, state, *enemy, enemy->intent, events);
        }
    }
}

void end_turn(const Scenario& scenario, State& state, Sink events) {
    raise_turn_end(scenario, state, events);
    fire_intents(scenario, state, events);
    if (state.outcome == Outcome::ongoing) expire_statuses(scenario, state, events);
    if (state.outcome == Outcome::ongoing) advance_mission(scenario, state, events);
    if (state.outcome == Outcome::ongoing) begin_phase(state, Phase::resolved, events);
}

void pass_time(const Scenario& scenario, State& state) {
    const auto goes_on = [&] { return state.outcome == Outcome::ongoing; };
    if (goes_on()) raise_turn_end(scenario, state, {});
    if (goes_on()) expire_statuses(scenario, state, {});
    if (goes_on()) raise_moment(scenario, state, On::muster, {});
    if (goes_on()) raise_moment(scenario, state, On::turn_start, {});
}

void begin_planning(const Scenario& scenario, State& state, Sink events) {
    for (Piece& piece : state.pieces) piece.clear_turn(scenario.content);
    begin_phase(state, Phase::planning, events);
}

void muster(const Scenario& scenario, State& state, Sink events) {
    begin_planning(scenario, state, events);
    const std::size_t count = scenario.setup.reinforcements.size();
    for (std::size_t i = 0; i < count && state.outcome == Outcome::ongoing; ++i) {
        if (arrives_after(state.turn, scenario, state, i))
            try_to_arrive(scenario, state, i, events);
    }
    if (state.outcome == Outcome::ongoing) raise_moment(scenario, state, On::muster, events);
}

void announce(const Scenario& scenario, State& state, Piece& enemy, const Aim& aim, Sink events) {
    int last = 0;
    for (const Piece& piece : state.pieces) last = std::max<int>(last, piece.order);
    for_each_hazard(scenario, state,
                    [&](const Hazard&, int order) { last = std::max(last, order); });
    enemy.order = static_cast<std::uint8_t>(last + 1);
    enemy.intent = Intent::of(aim, enemy.at);
    events.emit(Announced{enemy.id, enemy.intent.aim(), enemy.order});
    if (!scenario.ability(aim.ability).webs) return;
    Piece* victim = state.piece_at(target_cell(scenario, state, enemy, aim));
    if (victim != nullptr && web_on(scenario.content, *victim) == 0 &&
        !is_immune(scenario.unit(victim->unit), standard::webbed))
        Resolution(scenario, state, events)
            .change_stacks(*victim, standard::webbed, enemy.order, 0);
}

void begin_turn(const Scenario& scenario, State& state, Sink events) {
    for (Piece& piece : state.pieces) piece.moved = false;
    state.phase = Phase::squad;
    ++state.turn;
    events.emit(TurnBegan{state.turn});
    raise_moment(scenario, state, On::turn_start, events);
}

void settle_opening(const Scenario& scenario, State& state) {
    if (!scenario.has_rules()) return;
    give_opening_hp<Space>(scenario, state);
    if (state.phase == Phase::squad) raise_moment(scenario, state, On::turn_start, {});
}

bool is_due(const Scenario& scenario, const State& state, std::size_t reinforcement) {
    return arrives_after(state.turn_in_view(), scenario, state, reinforcement);
}

CellSet marker_cells(const Scenario& scenario, const State& state) {
    CellSet cells;
    for (std::size_t i = 0; i < scenario.setup.reinforcements.size(); ++i) {
        if (is_due(scenario, state, i))
            cells |= CellSet(place(scenario, scenario.reinforcement_id(i)).body());
    }
    return cells;
}

}  // namespace sortie::grid
