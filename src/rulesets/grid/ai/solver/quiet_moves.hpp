#pragma once

#include "rulesets/grid/rules/rules.hpp"

namespace sortie::grid::search {

/// Tells the moves that set nothing off from the rest. The solver may put a quiet move off until
/// something depends on it. Any other it tries as it tries an attack.
class QuietMoves {
public:
    /// The scenario must outlive it.
    QuietMoves(const Scenario& scenario, const InPlay& used);

    /// The part of its `move_area` that the piece can go to quietly. Its own cell is always in it.
    CellSet among(CellSet cells, const State& state, const Piece& piece) const;
    /// The cells where some trigger might hear of the piece's arrival, or of its leaving.
    CellSet suspects(const State& state, const Piece& piece) const;

private:
    const Scenario& scenario_;
    Slots listeners_ = 0;  ///< Of the events that a move raises.
    bool is_overheard_ = false;
    bool are_none_quiet_ = false;
};

}  // namespace sortie::grid::search
