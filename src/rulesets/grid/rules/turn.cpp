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
    events.look_at(piece.body());
    const CellSet taken = CellSet(piece.body()) & state.occupied;
    Piece* blocker = taken.empty() ? nullptr : resolution.piece_at(taken.first());
    if (check_footing(state.board, scenario.unit(piece.unit), piece.at)) {
        state.awaited.reset(reinforcement);
        events.emit(Thwarted{piece.id, piece.at});
        return conclude(state, judge(scenario, state, events), events);
    }
    if (blocker != nullptr) {
        events.emit(Blocked{piece.id, piece.at, blocker->id});
        resolution.hurt(*blocker, block_damage, Cause::block);
    } else if (state.pieces.full()) {
        events.look_for(roster_slot);
    } else {
        state.add(piece);
        state.awaited.reset(reinforcement);
        events.emit(Arrived{piece});
        resolution.enter(state.get(piece.id));
    }
    resolution.finish();
}

void fire_intent(const Scenario& scenario, State& state, int order, Sink events) {
    Piece* enemy = state.pieces.find([order](const Piece& piece) { return piece.order == order; });
    if (enemy == nullptr) return;
    events.look_at(enemy->body());
    if (const auto reason = misfire(scenario, state, *enemy, events))
        return events.emit(Fizzled{enemy->id, enemy->at, order, *reason});
    if (scenario.ability(enemy->intent.ability).uses > 0) events.touch(enemy->body());
    resolve_attack(scenario, state, *enemy, enemy->intent, events);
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

TurnSteps list_steps(const Scenario& scenario, const State& state, TurnStep::Kind first,
                     TurnStep::Kind last) {
    using Kind = TurnStep::Kind;
    TurnSteps steps;
    const auto add = [&](Kind kind, std::size_t number = 0) {
        if (kind >= first && kind <= last)
            steps.push_back({kind, static_cast<std::uint8_t>(number)});
    };
    add(Kind::turn_end);
    std::size_t hazards = 0;
    for_each_hazard(scenario, state, [&](const Hazard&, int) { add(Kind::hazard, ++hazards); });
    TurnStep* attacks = steps.end();
    for (const Piece& piece : state.pieces) {
        if (piece.has_intent()) add(Kind::attack, piece.order);
    }
    std::sort(attacks, steps.end(), [](TurnStep a, TurnStep b) { return a.number < b.number; });
    if (!scenario.content.index.timed.empty()) add(Kind::expiry);
    add(Kind::mission);
    add(Kind::planning);
    for (std::size_t i = 0; i < scenario.setup.reinforcements.size() && last >= Kind::arrival;
         ++i) {
        if (arrives_after(state.turn, scenario, state, i)) add(Kind::arrival, i);
    }
    add(Kind::muster);
    return steps;
}

TurnSteps steps_to_play_out(const Scenario& scenario, const State& state) {
    const bool musters = state.awaited.any() || scenario.has_rules();
    return list_steps(scenario, state, TurnStep::Kind::turn_end,
                      musters ? TurnStep::Kind::muster : TurnStep::Kind::mission);
}

void take_step(const Scenario& scenario, State& state, TurnStep step, Sink events) {
    switch (step.kind) {
        case TurnStep::Kind::turn_end: return raise_turn_end(scenario, state, events);
        case TurnStep::Kind::hazard:
            return for_each_hazard(scenario, state, [&](const Hazard& hazard, int order) {
                if (order != step.number) return;
                events.emit(HazardStruck{hazard.kind, hazard.cells, order});
                unleash(scenario, state, hazard, events);
            });
        case TurnStep::Kind::attack: return fire_intent(scenario, state, step.number, events);
        case TurnStep::Kind::expiry: return expire_statuses(scenario, state, events);
        case TurnStep::Kind::mission:
            advance_mission(scenario, state, events);
            if (state.outcome == Outcome::ongoing) begin_phase(state, Phase::resolved, events);
            return;
        case TurnStep::Kind::planning: return begin_planning(scenario, state, events);
        case TurnStep::Kind::arrival: return try_to_arrive(scenario, state, step.number, events);
        case TurnStep::Kind::muster: return raise_moment(scenario, state, On::muster, events);
    }
}

void take_steps(const Scenario& scenario, State& state, const TurnSteps& steps, Sink events) {
    for (const TurnStep step : steps) {
        if (state.outcome == Outcome::ongoing) take_step(scenario, state, step, events);
    }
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
