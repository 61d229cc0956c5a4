#pragma once

#include "rulesets/grid/rules/piece.hpp"

namespace sortie::lab {

/// Whether it does no damage and nothing else, so that no enemy finds it worth announcing.
bool is_harmless(const grid::Ability& ability);

/// Who can get at whom on a grid. Pieces and crags can be cleared away, so only rock and chasms
/// count as in the way. What a push could bring about is left out.
class GridReach {
public:
    /// The scenario must outlive this.
    explicit GridReach(const grid::Scenario& scenario);

    /// Where the piece could come to stand.
    grid::CellSet stands(const grid::Placement& piece) const;
    /// The cells that cargo passes through on its own.
    grid::CellSet drive(const grid::Placement& cargo) const;
    /// The cells that a written piece's attacks could touch.
    grid::CellSet threatens(PieceId id) const;

private:
    grid::CellSet footing(const grid::Unit& unit) const;
    grid::CellSet touched(const grid::Ability& ability, grid::Cell from, grid::Intent aim) const;

    const grid::Scenario& scenario_;
    grid::Board board_;
};

}  // namespace sortie::lab
