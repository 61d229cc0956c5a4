#pragma once

#include <algorithm>
#include <utility>

#include "rulesets/grid/rules/combat.hpp"

namespace sortie::grid {

/// An attack together with the cell that it is made from.
struct Strike {
    Cell from;
    PieceId attacker;
    Intent aim;

    Attack attack(const Scenario& scenario) const {
        return {attacker, action_aim(scenario, aim, from)};
    }
};

inline bool can_act(const Piece& piece) { return piece.side == Side::squad && !piece.acted; }
inline bool can_move(const Piece& piece) {
    return piece.side == Side::squad && (!piece.acted || piece.has_extra_move) && !piece.moved;
}
inline bool can_move_or_act(const Piece& piece) { return can_move(piece) || can_act(piece); }

/// Which attacks are worth trying.
enum class AttackFilter : std::uint8_t {
    all,
    any_change,  ///< All that could change anything, as a proof needs.
    on_pieces,   ///< Those that reach a piece or add one.
};

/// Where a piece has to be for an ability to matter, before any bump or blast.
enum class Reach : std::uint8_t { target, cross, areas, anywhere };

inline Reach reach_of(const Ability& ability, AttackFilter filter) {
    if (filter == AttackFilter::all) return Reach::anywhere;
    Reach reach = Reach::target;
    for (const Effect& effect : ability.effects) {
        const bool needs_no_piece = filter == AttackFilter::any_change
                                        ? operand_of(effect.verb) != Operand::piece
                                        : effect.verb == Verb::summon;
        if (needs_no_piece || effect.area >= Area::all) return Reach::anywhere;
        const Area area = area_of(ability.kind, effect);
        if (area != Area::target)
            reach = std::max(
                reach, area == Area::around || area == Area::cross ? Reach::cross : Reach::areas);
    }
    return reach;
}

inline bool areas_touch(const Ability& ability, const AttackGeometry& geometry,
                        const CellSet& cells) {
    return std::any_of(ability.effects.begin(), ability.effects.end(), [&](const Effect& effect) {
        bool touches = false;
        for_each_cell_of(ability.kind, effect, geometry,
                         [&](Cell cell) { touches = touches || cells.contains(cell); });
        return touches;
    });
}

/// Calls `visit(strike, target)` for the piece's attacks from each of `cells`, except for those
/// that would not pass the filter even with a piece on every cell of `others`. It looks only at
/// one aim in every `stride`.
template <class Visitor>
void for_each_strike(const Scenario& scenario, const State& state, const Piece& piece,
                     const CellSet& cells, const CellSet& others, AttackFilter filter,
                     Visitor visit, std::size_t stride = 1) {
    std::size_t skips = 0;
    const Board& board = state.board;
    const MechanicIndex& index = scenario.content.index;
    const CellSet ground =
        filter == AttackFilter::any_change
            ? board.cells_in(index.instant[On::struck] | index.queued[On::struck])
            : CellSet();
    Piece moved = piece;
    const Ability* last = nullptr;
    Reach reach = Reach::target;
    cells.for_each([&](Cell from) {
        moved.at = from;
        // What a pack's own rules forbid may depend on other moves, so callers ask for themselves.
        if (filter != AttackFilter::all && !scenario.has_rules() &&
            hindrance(scenario, state, moved))
            return;
        CellSet occupied = others;
        occupied.insert(from);
        const CellSet marks = occupied | ground;
        CellSet sure;  // Target cells that pass.
        const Ability* prepared = nullptr;
        for_each_aim(scenario, board, piece, from, [&](const Ability& ability, Intent aim) {
            if (skips-- > 0) return;
            skips = stride - 1;
            if (std::exchange(prepared, &ability) != &ability) {
                if (std::exchange(last, &ability) != &ability) reach = reach_of(ability, filter);
                sure = reach == Reach::cross ? marks.with_neighbours() : marks;
            }
            const Cell target = target_cell(ability, board, occupied, {from, piece.size}, aim);
            const bool passes = sure.contains(target) || reach == Reach::anywhere ||
                                piece.size > 1 ||
                                (reach == Reach::areas &&
                                 areas_touch(ability, {from, from, target, aim.dir}, marks));
            if (passes) visit(Strike{from, piece.id, aim}, target);
        });
    });
}

}  // namespace sortie::grid
