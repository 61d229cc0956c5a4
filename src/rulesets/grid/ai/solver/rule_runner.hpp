#pragma once

#include "rulesets/grid/ai/solver/candidate.hpp"
#include "rulesets/grid/ai/solver/packer.hpp"
#include "rulesets/grid/rules/turn.hpp"

namespace sortie::grid::search {

/// What an action did to one mover.
struct MoverChange {
    Value value = 0;    ///< What is added to its value if it stays, or else its new value.
    Spot at = no_spot;  ///< `no_spot` once it is gone.
    std::uint8_t number = 0;
    bool stays = false;  ///< On its cell, and as free to move as it was.
};

/// What an action or a step of the turn did, besides its writes and its changes to movers.
struct RunSummary {
    Sums sums;
    Value own_change = 0;  ///< To the acting piece, if the rules did not look at its cell.
    int shortfall = 0;     ///< Only of the step that measures it.
    Outcome outcome = Outcome::ongoing;
    bool is_legal = true;
    bool has_effect = false;
    bool adds_actions = false;
};

/// Runs the real rules on a packed state, and finds which of its variables they read and changed.
class RuleRunner {
public:
    struct Run {
        RunSummary summary;
        CellSet read;
        CellSet written;
        CellSet altered;  ///< The part of that where anything but a mover changed.
        Slots sought = 0;
        Slots changed = 0;
        std::span<const Write> writes;
        FixedVector<MoverChange, max_movers> movers;
        /// All that it depends on, in about the order of reading. Unless `sought` has the whole
        /// state, it would do the same in any state with the same values for these.
        FixedVector<Variable, variables::most> variables;
    };

    /// They must outlive it.
    explicit RuleRunner(const SearchRules& rules);

    Packer& packer() { return packer_; }
    const Packer& packer() const { return packer_; }
    /// How many steps the end of the turn has. One more step only measures the mission.
    std::size_t steps() const { return steps_.size(); }

    // A run is good until the next.
    const Run& run_candidate(const PackedState& state, const Candidate& candidate, Spot from);
    const Run& run_step(const PackedState& state, std::size_t index);

    /// Whether a piece with that value, which includes its tile, may attack by the standard rules.
    bool is_armed(Value value);

private:
    void begin(const State& before);
    void compare(const PackedState& state, const State& before, Spot unseen_actor);
    void compare_piece(Value was, const Piece* before, const Piece* after, int rank);
    void find_cells_read(const PackedState& state, const State& before);
    void list_cells(const PackedState& state, Cell centre);
    void list_slots();

    const Scenario& scenario_;
    bool has_own_hindrances_;
    Packer packer_;
    CellSet cells_;  ///< Of the board.
    TurnSteps steps_;

    Run run_;
    State mustered_;
    State after_;
    Footprint footprint_;
    Difference difference_;
    bool is_mustered_ = false;
};

}  // namespace sortie::grid::search
