#pragma once

#include "rulesets/grid/rules/rules.hpp"

namespace sortie::grid {

/// Tells the moves that set nothing off from the rest. The solver may put a quiet move off until
/// something depends on it. Any other it tries as it tries an attack.
class QuietMoves {
public:
    /// The scenario must outlive it.
    explicit QuietMoves(const Scenario& scenario);

    /// The part of `move_area` that the piece can go to quietly. Its own cell is always in it.
    CellSet area(const State& state, const Piece& piece) const;

private:
    bool is_heard(const State& state, const Piece& piece) const;

    const Scenario& scenario_;
    bool are_none_quiet_ = false;
};

}  // namespace sortie::grid
