#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "rulesets/grid/rules/area.hpp"
#include "rulesets/grid/rules/evaluator.hpp"

namespace sortie::grid {

/// Why a piece of this unit cannot take this aim from that cell. It leaves `objection` out.
std::optional<Refusal> check_aim(const Content& content, const Board& board, UnitId unit, Cell from,
                                 const Aim& aim);

/// Where the aim points before anything is in its way: at the first cell, or at its distance.
inline Cell aimed_cell(AimKind kind, Body body, Intent aim) {
    if (kind == AimKind::self) return body.at;
    const Cell ahead =
        step(kind == AimKind::ranged ? body.at : muzzle_of(kind, body, aim), aim.dir, aim.steps());
    return aim.aside == 0 ? ahead : step(ahead, to_the_right(aim.dir), aim.aside);
}

/// The aim as an action gives it.
inline Aim action_aim(const Scenario& scenario, Intent aim, Cell from) {
    if (scenario.ability(aim.ability).kind != AimKind::ranged) return aim.aim();
    return {aim.ability, Dir::north, std::nullopt, 0, aimed_cell(AimKind::ranged, {from}, aim)};
}

/// How far an ability might reach. `objection` knows how far it does.
inline int farthest_of(const Content& content, const Ability& ability) {
    return content.index.modified[Stat::range] != 0 ? any_distance : ability.range.farthest;
}

/// What keeps the piece from attacking at all. It need not stand where the state has it.
inline std::optional<Refusal> hindrance(const Scenario& scenario, const State& state,
                                        const Piece& piece, Sink events = {}) {
    const auto can = Evaluator(scenario, state, events).with_modifiers(Stat::can_attack, 1, piece);
    return can.value > 0 ? std::nullopt : std::optional(refusal_by(can.stopper, Refusal::disabled));
}

inline bool is_used_up(const Scenario& scenario, const Piece& piece, AbilityId ability) {
    return scenario.ability(ability).uses > 0 && uses_left(scenario, piece, ability) == 0;
}

/// Why the piece cannot use the ability at all, though it is ready.
inline std::optional<Refusal> objection(const Scenario& scenario, const State& state,
                                        const Piece& piece, AbilityId ability, Sink events = {}) {
    if (const auto refusal = hindrance(scenario, state, piece, events)) return refusal;
    if (Evaluator(scenario, state, events).holds(scenario.ability(ability).condition, {&piece}))
        return std::nullopt;
    return Refusal::unmet;
}
/// The same, or why it cannot take this aim, which has passed `check_aim`.
std::optional<Refusal> objection(const Scenario& scenario, const State& state, const Piece& piece,
                                 Intent aim, Sink events = {});

/// The cells that a ranged ability passes `check_aim` for.
CellSet cells_in_range(const Content& content, const Ability& ability, const Board& board,
                       Body from);

inline bool is_ready(const Scenario& scenario, const Piece& piece, AbilityId ability) {
    return !is_used_up(scenario, piece, ability) && !is_cooling(scenario, piece, ability);
}

/// Calls `visit(ability, intent)` for every aim of one ability from there, but for an `objection`:
/// by direction, then distance.
template <class Visitor>
[[gnu::always_inline]] inline void for_each_aim_of(const Scenario& scenario, const Board& board,
                                                   AbilityId id, Body from, Visitor&& visit) {
    const Ability& ability = scenario.ability(id);
    if (ability.kind == AimKind::ranged) {
        return cells_in_range(scenario.content, ability, board, from).for_each([&](Cell cell) {
            visit(ability, Intent::toward(id, from.at, cell));
        });
    }
    const std::array<int, all_dirs.size()> to_edge{from.at.y, board.width - from.size - from.at.x,
                                                   board.height - from.size - from.at.y, from.at.x};
    const bool has_distance = ability.kind == AimKind::artillery;
    const bool has_dir = ability.kind != AimKind::self;
    const Range range = has_distance
                            ? Range{ability.range.nearest, farthest_of(scenario.content, ability)}
                            : Range{1, 1};
    for (std::size_t way = 0; way < (has_dir ? all_dirs.size() : 1); ++way) {
        const int farthest = has_dir ? std::min(range.farthest, to_edge[way]) : 1;
        for (int distance = range.nearest; distance <= farthest; ++distance) {
            visit(ability, Intent{id, all_dirs[way],
                                  static_cast<std::uint8_t>(has_distance ? distance : 0)});
        }
    }
}

/// The same for each ability that the piece has ready, with the piece on that cell.
template <class Visitor>
void for_each_aim(const Scenario& scenario, const Board& board, const Piece& piece, Cell from,
                  Visitor visit) {
    for (const AbilityId id : scenario.unit(piece.unit).abilities) {
        if (is_ready(scenario, piece, id))
            for_each_aim_of(scenario, board, id, {from, piece.size}, visit);
    }
}

/// Every aim that it may take from where it stands, as actions give them.
std::vector<Aim> legal_aims(const Scenario& scenario, const State& state, const Piece& piece);

/// The first cell on the straight way to `to` that holds rock or a piece, or else `to`.
Cell first_in_sight(const Board& board, const CellSet& occupied, Body from, Cell to, Sink events);

/// Where a projectile or a beam that starts on that cell stops.
Cell end_of_flight(AimKind kind, const Board& board, const CellSet& occupied, Cell cell, Dir dir,
                   Sink events);

/// Where a legal aim lands, with pieces on the `occupied` cells.
[[gnu::always_inline]] inline Cell target_cell(const Ability& ability, const Board& board,
                                               const CellSet& occupied, Body from, Intent aim,
                                               Sink events = {}) {
    const Cell cell = aimed_cell(ability.kind, from, aim);
    if (ability.needs_sight) return first_in_sight(board, occupied, from, cell, events);
    if (ability.kind != AimKind::projectile && ability.kind != AimKind::beam) return cell;
    return end_of_flight(ability.kind, board, occupied, cell, aim.dir, events);
}

/// Where a piece's legal aim lands as the board stands.
inline Cell target_cell(const Scenario& scenario, const State& state, const Piece& piece,
                        const Aim& aim) {
    return target_cell(scenario.ability(aim.ability), state.board, state.occupied, piece.body(),
                       Intent::of(aim, piece.at));
}

/// Why the enemy's announced attack would not fire now, if it would not.
inline std::optional<Refusal> misfire(const Scenario& scenario, const State& state,
                                      const Piece& enemy, Sink events = {}) {
    const Ability& ability = scenario.ability(enemy.intent.ability);
    if (!state.board.contains(aimed_cell(ability.kind, enemy.body(), enemy.intent)))
        return Refusal::off_board;
    return objection(scenario, state, enemy, enemy.intent.ability, events);
}

/// Where the piece's announced attack would land now; nothing if it has none or would not fire.
std::optional<Cell> intent_target(const Scenario& scenario, const State& state, const Piece& piece,
                                  Sink events = {});

}  // namespace sortie::grid
