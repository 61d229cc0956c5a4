#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "rulesets/grid/ai/quiet_moves.hpp"

namespace sortie::grid {

/// Lists the sets of quiet moves that are worth making just before one attack, or before `end`. A
/// move that is not quiet counts here as an attack that is made from where the piece stands.
///
/// Any plan can be reordered so that each move comes as late as it can, or is dropped. A move then
/// stands before an attack only if it is the attacker's own; if the attack looks at the cell that
/// it leaves or enters; if the attack would bar its way; or if it clears a cell for another such
/// move. So the search starts with no move but the attacker's, hears what the rules looked at, and
/// adds only moves that touch those cells.
class MoveEnumerator {
public:
    /// A squad piece that has yet to move.
    struct Mover {
        PieceId id;
        Cell home;
        CellSet area;            ///< Where it could go, once other movers have made room.
        CellSet untried;         ///< The part of `area` that no other branch covers.
        std::optional<Cell> to;  ///< Its place in the present set, which may be `home`.
    };

    /// Finds the movers of a new state.
    void survey(const QuietMoves& quiet, const State& state);
    const std::vector<Mover>& movers() const { return movers_; }

    /// Starts on an `end`, or on an attack by a piece that is to stand on a cell.
    void begin(std::optional<Move> attacker);

    /// Goes to the next set, if there is one. The caller tries it, and reports with one of the two
    /// functions below.
    bool next();
    /// The present set, in an order that is legal.
    const std::vector<Move>& moves() const { return moves_; }

    /// Nothing follows this trial: it was scored or ruled out, wherever the other pieces stand.
    void report_dead_end(const CellSet& looked_at);
    /// The turn goes on from the state `after`.
    void report_sequel(const CellSet& looked_at, const QuietMoves& quiet, const State& after);

private:
    /// The cells to try one mover on.
    struct Branch {
        std::size_t mover = 0;
        CellSet wanted;
    };

    /// The branches that one trial called for. They are the last ones of `branches_`.
    struct Fork {
        std::size_t first = 0;
        std::size_t current = 0;
        CellSet left;       ///< Of the current branch.
        CellSet denied;     ///< Wanted by the current branch, but taken by other movers.
        CellSet relied_on;  ///< Every cell that mattered to this trial or to one below it.
    };

    bool order_moves();
    void want(std::size_t mover, const CellSet& cells);
    void fork(std::size_t first_branch, const CellSet& relied_on);
    void enter_branch(Fork& fork);
    void leave_branch();
    void pass_up(const CellSet& relied_on);

    std::vector<Mover> movers_;
    std::vector<Move> moves_;
    std::vector<Branch> branches_;
    std::vector<Fork> forks_;
    bool is_fresh_ = false;
};

}  // namespace sortie::grid
