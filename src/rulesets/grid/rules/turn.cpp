#include "rulesets/grid/rules/turn.hpp"

#include "rulesets/grid/rules/combat.hpp"
#include "rulesets/grid/rules/mission.hpp"
#include "rulesets/grid/rules/movement.hpp"
#include "rulesets/grid/rules/resolution.hpp"

namespace sortie::grid {
namespace {

constexpr int block_damage = 1;
constexpr int fire_damage = 1;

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

/// Calls `visit(piece, status, stacks, turns)` for each status that lasts only some turns.
template <class Visitor>
void for_each_timer(const Content& content, State& state, Visitor visit) {
    for (Piece& piece : state.pieces) {
        if (piece.counts.empty()) continue;
        content.for_each_status([&](Status status) {
            const int stacks = stacks_of(content, piece, status);
            if (stacks > 0 && !is_built_in(status) && content[status].turns > 0)
                visit(piece, status, stacks, turns_left(content, piece, status));
        });
    }
}

/// The first step of `end`.
void thaw_and_burn(const Scenario& scenario, State& state, Sink events) {
    Resolution resolution(scenario, state, events);
    // A status that is applied after this does not lose a turn that it was not there for.
    for_each_timer(scenario.content, state,
                   [&](Piece& piece, Status status, int stacks, int turns) {
                       resolution.change_stacks(piece, status, stacks, std::max(turns - 1, 0));
                   });
    for (Piece& piece : state.pieces) {
        if (piece.frozen && piece.side == Side::squad)
            resolution.set_status(piece, Status::frozen, 0);
        if (piece.burning) {
            events.look_at(piece.at);
            resolution.hurt(piece, fire_damage, Cause::fire);
        }
        resolution.raise({{On::turn_end, piece.id}});
    }
    resolution.raise_for_encounter(On::turn_end);
    resolution.finish();
}

void expire_statuses(const Scenario& scenario, State& state, Sink events) {
    Resolution resolution(scenario, state, events);
    for_each_timer(scenario.content, state,
                   [&](Piece& piece, Status status, int stacks, int turns) {
                       if (turns > 0) return;
                       resolution.raise({{On::expire, piece.id, {}, stacks, {}, status}});
                       resolution.change_stacks(piece, status, 0, 0);
                   });
    resolution.finish();
}

void raise_turn_start(const Scenario& scenario, State& state, Sink events) {
    if (!scenario.has_rules()) return;
    Resolution resolution(scenario, state, events);
    for (const Piece& piece : state.pieces) resolution.raise({{On::turn_start, piece.id}});
    resolution.raise_for_encounter(On::turn_start);
    resolution.finish();
}

void thaw_and_ward(const Scenario& scenario, State& state, Sink events) {
    Resolution resolution(scenario, state, events);
    for (Piece& piece : state.pieces) {
        if (piece.frozen && piece.side != Side::squad)
            resolution.set_status(piece, Status::frozen, 0);
        const auto& ward = scenario.unit(piece.unit).ward;
        const auto guards = [&](const Piece& other) {
            return other.unit == ward && other.side == piece.side && &other != &piece;
        };
        if (ward && state.any_piece(guards)) resolution.set_status(piece, Status::shield, 1);
    }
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
    const bool has_statuses = !scenario.content.statuses.empty();
    if (has_statuses || scenario.has_rules() ||
        state.any_piece([](const Piece& piece) { return piece.frozen || piece.burning; }))
        thaw_and_burn(scenario, state, events);
    fire_intents(scenario, state, events);
    if (state.outcome == Outcome::ongoing && has_statuses) expire_statuses(scenario, state, events);
    if (state.outcome == Outcome::ongoing) advance_mission(scenario, state, events);
    if (state.outcome == Outcome::ongoing) begin_phase(state, Phase::resolved, events);
}

void pass_time(const Scenario& scenario, State& state) {
    for (const auto part : {thaw_and_burn, expire_statuses, raise_turn_start}) {
        if (state.outcome == Outcome::ongoing) part(scenario, state, {});
    }
}

void muster(const Scenario& scenario, State& state, Sink events) {
    for (Piece& piece : state.pieces) piece.clear_turn();
    begin_phase(state, Phase::planning, events);
    const std::size_t count = scenario.setup.reinforcements.size();
    for (std::size_t i = 0; i < count && state.outcome == Outcome::ongoing; ++i) {
        if (arrives_after(state.turn, scenario, state, i))
            try_to_arrive(scenario, state, i, events);
    }
    if (state.outcome == Outcome::ongoing) thaw_and_ward(scenario, state, events);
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
    if (victim != nullptr && !scenario.unit(victim->unit).is_immune(Affliction::webbed))
        Resolution(scenario, state, events).set_status(*victim, Status::webbed, enemy.order);
}

void begin_phase(State& state, Phase phase, Sink events) {
    state.phase = phase;
    events.emit(PhaseBegan{phase});
}

void begin_turn(const Scenario& scenario, State& state, Sink events) {
    for (Piece& piece : state.pieces) piece.moved = false;
    state.phase = Phase::squad;
    ++state.turn;
    events.emit(TurnBegan{state.turn});
    raise_turn_start(scenario, state, events);
}

void settle_opening(const Scenario& scenario, State& state) {
    if (!scenario.has_rules()) return;
    // However hurt a piece is written to be, it is there at the start.
    for (Piece& piece : state.pieces) {
        const int most = most_hp(scenario, state, piece);
        piece.hp = static_cast<std::int16_t>(std::max(piece.hp + most - piece.max_hp, 1));
        piece.max_hp = static_cast<std::int16_t>(most);
    }
    if (state.phase == Phase::squad) raise_turn_start(scenario, state, {});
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
