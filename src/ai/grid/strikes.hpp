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
    return piece.side == grid::Side::squad && !piece.acted && !piece.frozen;
}
inline bool can_move(const grid::Piece& piece) {
    return can_act(piece) && !piece.moved && piece.web == 0;
}

/// Which attacks are worth trying.
enum class Sieve : std::uint8_t {
    any_change,  ///< All that could change anything, as a proof needs.
    on_pieces,   ///< Those that reach a piece or add one.
};

/// Calls `visit(strike, target)` for the piece's attacks from each of `cells`, except for those
/// that would not pass the sieve even with a piece on every cell of `others`.
template <class Visitor>
void for_each_strike(const grid::Scenario& scenario, const grid::Board& board,
                     const grid::Piece& piece, const grid::CellSet& cells,
                     const grid::CellSet& others, Sieve sieve, Visitor visit) {
    using grid::Verb;
    cells.for_each([&](grid::Cell from) {
        grid::CellSet occupied = others;
        occupied.insert(from);
        const grid::CellSet marks =
            sieve == Sieve::any_change ? occupied | board.fragile : occupied;
        for_each_aim(scenario, board, piece, from, [&](const grid::Aim& aim) {
            const grid::Ability& ability = scenario.ability(aim.ability);
            const grid::Cell target = target_cell(ability, board, occupied, from, aim);
            const bool passes = strikes_any(ability, {from, from, target, aim.dir}, marks) ||
                                (works_on_nothing(ability) &&
                                 (sieve == Sieve::any_change || ability.does(Verb::summon)));
            if (passes) visit(Strike{from, {piece.id, aim}}, target);
        });
    });
}

}  // namespace sortie::ai
