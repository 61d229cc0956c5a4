#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "rules/grid/action.hpp"
#include "rules/grid/event.hpp"

namespace sortie::grid {

/// Why a piece of this unit cannot take this aim from that cell. Other pieces never forbid an aim.
std::optional<Refusal> check_aim(const Content& content, const Board& board, UnitId unit, Cell from,
                                 const Aim& aim);

/// The one part of `check_aim` that a push can change.
inline bool aims_on_board(const Board& board, Cell from, const Aim& aim) {
    return board.contains(step(from, aim.dir, aim.distance.value_or(1)));
}

/// Every aim that passes `check_aim`: by ability, then direction, then distance.
template <class Visitor>
void for_each_aim(const Content& content, const Board& board, UnitId unit, Cell from,
                  Visitor visit) {
    const std::array<int, all_dirs.size()> to_edge{from.y, board.width - 1 - from.x,
                                                   board.height - 1 - from.y, from.x};
    for (const AbilityId id : content.units[unit.index()].abilities) {
        const Ability& ability = content.abilities[id.index()];
        const bool has_distance = ability.kind == AimKind::artillery;
        const Range range = has_distance ? ability.range : Range{1, 1};
        for (const Dir dir : all_dirs) {
            const int farthest = std::min(range.farthest, to_edge[static_cast<std::size_t>(dir)]);
            for (int distance = range.nearest; distance <= farthest; ++distance) {
                Aim aim{id, dir, std::nullopt};
                if (has_distance) aim.distance = static_cast<std::int16_t>(distance);
                visit(aim);
            }
        }
    }
}

/// The same, as a list.
std::vector<Aim> legal_aims(const Content& content, const Board& board, UnitId unit, Cell from);

/// Where a legal aim lands, with pieces on the `occupied` cells.
inline Cell target_cell(const Ability& ability, const Board& board, const CellSet& occupied,
                        Cell from, const Aim& aim, Sink events = {}) {
    Cell cell = step(from, aim.dir, aim.distance.value_or(1));
    if (ability.kind != AimKind::projectile) return cell;
    for (;; cell = step(cell, aim.dir)) {
        events.look_at(cell);
        if (occupied.contains(cell) || board.rock.contains(cell) ||
            !board.contains(step(cell, aim.dir))) {
            return cell;
        }
    }
}

/// Where a legal aim lands as the board stands.
inline Cell target_cell(const Scenario& scenario, const State& state, Cell from, const Aim& aim,
                        Sink events = {}) {
    return target_cell(scenario.ability(aim.ability), state.board, state.occupied, from, aim,
                       events);
}

/// Where the piece's announced attack would land now; nothing if it has none or aims off the board.
std::optional<Cell> intent_target(const Scenario& scenario, const State& state, const Piece& piece,
                                  Sink events = {});

}  // namespace sortie::grid
