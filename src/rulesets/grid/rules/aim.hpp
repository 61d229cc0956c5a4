#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "rulesets/grid/rules/event.hpp"

namespace sortie::grid {

/// Why a piece of this unit cannot take this aim from that cell. Other pieces never forbid an aim.
std::optional<Refusal> check_aim(const Content& content, const Board& board, UnitId unit, Cell from,
                                 const Aim& aim);

/// The one part of `check_aim` that a push can change. `first` is the first cell that it aims at.
inline bool aims_on_board(const Ability& ability, const Board& board, Cell first) {
    return board.contains(first) || ability.kind == AimKind::self;
}

/// What would keep the piece from attacking at all, if it stood on that cell.
inline std::optional<Refusal> hindrance(const Scenario& scenario, const Board& board,
                                        const Piece& piece, Cell from) {
    if (piece.frozen) return Refusal::frozen;
    if (board.smoke.contains(from) && !scenario.unit(piece.unit).is_immune(Affliction::smoke))
        return Refusal::smoke;
    if (!board.water.contains(from)) return std::nullopt;
    const Unit& unit = scenario.unit(piece.unit);
    if (unit.flying || unit.is_immune(Affliction::water)) return std::nullopt;
    return Refusal::water;
}

inline bool is_used_up(const Scenario& scenario, const Piece& piece, AbilityId ability) {
    return scenario.ability(ability).uses > 0 && uses_left(scenario, piece, ability) == 0;
}

/// Calls `visit(ability, intent)` for every aim that the piece could take from that cell: by
/// ability, then direction, then distance.
template <class Visitor>
void for_each_aim(const Scenario& scenario, const Board& board, const Piece& piece, Cell from,
                  Visitor visit) {
    if (hindrance(scenario, board, piece, from)) return;
    const std::array<int, all_dirs.size()> to_edge{from.y, board.width - 1 - from.x,
                                                   board.height - 1 - from.y, from.x};
    for (const AbilityId id : scenario.unit(piece.unit).abilities) {
        if (is_used_up(scenario, piece, id)) continue;
        const Ability& ability = scenario.ability(id);
        const bool has_distance = ability.kind == AimKind::artillery;
        const bool has_dir = ability.kind != AimKind::self;
        const Range range = has_distance ? ability.range : Range{1, 1};
        for (std::size_t way = 0; way < (has_dir ? all_dirs.size() : 1); ++way) {
            const int farthest = has_dir ? std::min(range.farthest, to_edge[way]) : 1;
            for (int distance = range.nearest; distance <= farthest; ++distance) {
                visit(ability, Intent{id, all_dirs[way],
                                      static_cast<std::uint8_t>(has_distance ? distance : 0)});
            }
        }
    }
}

/// The same from where it stands, as a list.
std::vector<Aim> legal_aims(const Scenario& scenario, const Board& board, const Piece& piece);

/// Where a legal aim lands, with pieces on the `occupied` cells.
inline Cell target_cell(const Ability& ability, const Board& board, const CellSet& occupied,
                        Cell from, Intent aim, Sink events = {}) {
    int distance = ability.kind == AimKind::self ? 0 : aim.steps();
    const bool pierces = ability.kind == AimKind::beam;
    for (; pierces || ability.kind == AimKind::projectile; ++distance) {
        const Cell cell = step(from, aim.dir, distance);
        events.look_at(cell);
        if ((!pierces && occupied.contains(cell)) || board.rock.contains(cell) ||
            !board.contains(step(cell, aim.dir)))
            break;
    }
    return step(from, aim.dir, distance);
}

/// Where a legal aim lands as the board stands.
inline Cell target_cell(const Scenario& scenario, const State& state, Cell from, const Aim& aim,
                        Sink events = {}) {
    return target_cell(scenario.ability(aim.ability), state.board, state.occupied, from,
                       Intent::of(aim), events);
}

/// Why the enemy's announced attack would not fire now, if it would not.
inline std::optional<Refusal> misfire(const Scenario& scenario, const Board& board,
                                      const Piece& enemy) {
    if (!aims_on_board(scenario.ability(enemy.intent.ability), board,
                       step(enemy.at, enemy.intent.dir, enemy.intent.steps())))
        return Refusal::off_board;
    return hindrance(scenario, board, enemy, enemy.at);
}

/// Where the piece's announced attack would land now; nothing if it has none or would not fire.
std::optional<Cell> intent_target(const Scenario& scenario, const State& state, const Piece& piece,
                                  Sink events = {});

}  // namespace sortie::grid
