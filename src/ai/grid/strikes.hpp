#pragma once

#include <vector>

#include "rules/grid/combat.hpp"

namespace sortie::ai {

/// An attack together with the cell that it is made from.
struct Strike {
    grid::Cell from;
    grid::Attack attack;
};

inline bool can_act(const grid::Piece& piece) {
    return piece.side == grid::Side::squad && !piece.acted;
}
inline bool can_move(const grid::Piece& piece) { return can_act(piece) && !piece.moved; }

/// Calls `visit(strike, target)` for the piece's attacks from each of `cells`, except for those
/// that would hit nothing even with a piece on every cell of `others`.
template <class Visitor>
void for_each_strike(const grid::Scenario& scenario, const grid::Board& board,
                     const grid::Piece& piece, const grid::CellSet& cells,
                     const grid::CellSet& others, Visitor visit) {
    cells.for_each([&](grid::Cell from) {
        grid::CellSet occupied = others;
        occupied.insert(from);
        for_each_aim(scenario.content, board, piece.unit, from, [&](const grid::Aim& aim) {
            const grid::Ability& ability = scenario.ability(aim.ability);
            const grid::Cell target = target_cell(ability, board, occupied, from, aim);
            if (strikes_any(ability, target, occupied))
                visit(Strike{from, {piece.id, aim}}, target);
        });
    });
}

}  // namespace sortie::ai
