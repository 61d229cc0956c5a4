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
    return content.index.modified.contains(Stat::range) ? any_distance : ability.range.farthest;
}

/// What would keep the piece from attacking at all, if it stood on that cell.
inline std::optional<Refusal> hindrance(const Scenario& scenario, const Board& board,
                                        const Piece& piece, Cell from) {
    if (piece.frozen) return Refusal::frozen;
    const Body body{from, piece.size};
    if (board.smoke.covers(body) && !scenario.unit(piece.unit).is_immune(Affliction::smoke))
        return Refusal::smoke;
    if (!board.water.covers(body)) return std::nullopt;
    const Unit& unit = scenario.unit(piece.unit);
    if (unit.flying || unit.is_immune(Affliction::water)) return std::nullopt;
    return Refusal::water;
}

inline bool is_used_up(const Scenario& scenario, const Piece& piece, AbilityId ability) {
    return scenario.ability(ability).uses > 0 && uses_left(scenario, piece, ability) == 0;
}

inline bool is_cooling(const Scenario& scenario, const Piece& piece, AbilityId ability) {
    return scenario.ability(ability).cooldown > 0 && turns_to_wait(scenario, piece, ability) > 0;
}

/// Whether `objection` can have any.
inline bool may_object(const Content& content, const Ability& ability) {
    return ability.is_restricted() || !content.index.modified.empty();
}

/// Why the pack's own rules keep the piece from using the ability at all.
std::optional<Refusal> objection(const Scenario& scenario, const State& state, const Piece& piece,
                                 AbilityId ability, Sink events = {});
/// The same, or why they forbid this aim, which has passed `check_aim`.
std::optional<Refusal> objection(const Scenario& scenario, const State& state, const Piece& piece,
                                 Intent aim, Sink events = {});

/// The cells that a ranged ability passes `check_aim` for.
CellSet cells_in_range(const Content& content, const Ability& ability, const Board& board,
                       Body from);

/// Calls `visit(ability, intent)` for every aim that the piece could take from that cell, but for
/// an `objection`: by ability, then direction, then distance.
template <class Visitor>
void for_each_aim(const Scenario& scenario, const Board& board, const Piece& piece, Cell from,
                  Visitor visit) {
    if (hindrance(scenario, board, piece, from)) return;
    const std::array<int, all_dirs.size()> to_edge{from.y, board.width - piece.size - from.x,
                                                   board.height - piece.size - from.y, from.x};
    for (const AbilityId id : scenario.unit(piece.unit).abilities) {
        if (is_used_up(scenario, piece, id) || is_cooling(scenario, piece, id)) continue;
        const Ability& ability = scenario.ability(id);
        if (ability.kind == AimKind::ranged) {
            cells_in_range(scenario.content, ability, board, {from, piece.size})
                .for_each([&](Cell cell) {
                    visit(ability, Intent::of({id, Dir::north, {}, 0, cell}, from));
                });
            continue;
        }
        const bool has_distance = ability.kind == AimKind::artillery;
        const bool has_dir = ability.kind != AimKind::self;
        const Range range =
            has_distance ? Range{ability.range.nearest, farthest_of(scenario.content, ability)}
                         : Range{1, 1};
        for (std::size_t way = 0; way < (has_dir ? all_dirs.size() : 1); ++way) {
            const int farthest = has_dir ? std::min(range.farthest, to_edge[way]) : 1;
            for (int distance = range.nearest; distance <= farthest; ++distance) {
                visit(ability, Intent{id, all_dirs[way],
                                      static_cast<std::uint8_t>(has_distance ? distance : 0)});
            }
        }
    }
}

/// Every aim that it may take from where it stands, as actions give them.
std::vector<Aim> legal_aims(const Scenario& scenario, const State& state, const Piece& piece);

/// The first cell on the straight way to `to` that holds rock or a piece, or else `to`.
Cell first_in_sight(const Board& board, const CellSet& occupied, Body from, Cell to, Sink events);

/// Where a legal aim lands, with pieces on the `occupied` cells.
inline Cell target_cell(const Ability& ability, const Board& board, const CellSet& occupied,
                        Body from, Intent aim, Sink events = {}) {
    Cell cell = aimed_cell(ability.kind, from, aim);
    if (ability.needs_sight) return first_in_sight(board, occupied, from, cell, events);
    const bool pierces = ability.kind == AimKind::beam;
    for (; pierces || ability.kind == AimKind::projectile; cell = step(cell, aim.dir)) {
        events.look_at(cell);
        if ((!pierces && occupied.contains(cell)) || board.rock.contains(cell) ||
            !board.contains(step(cell, aim.dir)))
            break;
    }
    return cell;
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
    if (const auto reason = hindrance(scenario, state.board, enemy, enemy.at)) return reason;
    if (!may_object(scenario.content, ability)) return std::nullopt;
    return objection(scenario, state, enemy, enemy.intent.ability, events);
}

/// Where the piece's announced attack would land now; nothing if it has none or would not fire.
std::optional<Cell> intent_target(const Scenario& scenario, const State& state, const Piece& piece,
                                  Sink events = {});

}  // namespace sortie::grid
