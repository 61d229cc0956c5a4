#pragma once

#include "rulesets/grid/ai/position.hpp"

namespace sortie::grid {

/// What an action depends on, and what it changes.
struct Access {
    CellSet read;
    CellSet written;
    Slots sought = 0;
    Slots changed = 0;

    /// Stands for an action that nothing can be assumed about.
    static Access of_everything() {
        return {CellSet::everything(), CellSet::everything(), ~Slots{0}, ~Slots{0}};
    }

    /// False only if it does the same whether or not the other came first.
    bool depends_on(const Access& other) const {
        return (sought & other.changed) != 0 || read.overlaps(other.written);
    }
    Access& operator|=(const Access& other) {
        return *this = {read | other.read, written | other.written, sought | other.sought,
                        changed | other.changed};
    }
};

/// An attack, or a move that sets something off.
struct PlacedAction {
    Action action;
    Cell from;
    std::optional<std::size_t> mover;  ///< Whose it is, if a mover's.
};

/// Tries one action on all the states of a position, in as few trials as tell them apart.
class Trials {
public:
    /// Both must outlive it.
    Trials(const Scenario& scenario, const QuietMoves& quiet);

    void begin(const Position& position, const PlacedAction& placed);
    /// Goes on to the next trial, if there is one.
    bool next() { return partition_.next(); }
    Partition& partition() { return partition_; }
    const Partition& partition() const { return partition_; }

    /// Runs the rules. False if they refuse the action.
    bool play();
    State& after() { return successor_.state; }
    Footprint& footprint() { return footprint_; }

    /// Follows `play`. It finds what changed, by comparing the states.
    void compare();
    /// Until `compare`, it has only what was read.
    const Access& access() const { return access_; }
    /// Whether some change could make a plan better, other than through what it sets off later.
    bool may_gain() const { return may_gain_; }
    /// The HP that the enemies lost, less what the others did.
    int hp_swing() const { return hp_swing_; }
    /// Whether the rules looked at no mover but the action's own.
    bool is_undisturbed() const;

    /// Follows `compare`. It adds the quiet moves that can be made after the action.
    const Position& find_successor();
    /// For each mover of the successor, the cells that it can only have gone to after the action.
    const Choices& late_choices() const { return late_; }
    /// For each mover of the successor, the cells that it can go to after the action.
    const Choices& open_choices() const { return open_; }
    /// Whether the action sent the mover elsewhere, or removed it.
    bool has_displaced(std::size_t mover) const { return (displaced_ >> mover & 1U) != 0; }

private:
    bool is_allowed();
    void compare_mover(std::size_t number, const Piece& before, const Piece* now);
    void note_displacement(std::size_t number, const Piece& was, const Piece* now);
    void note_change(const Piece* was, const Piece* now);
    void note_holder(const State& state, const Piece& piece);
    void compare_surroundings();

    const Scenario& scenario_;
    const QuietMoves& quiet_;
    Slots sought_;  ///< The rules whose holders anything may look for.
    const Position* position_ = nullptr;
    PlacedAction placed_;
    Partition partition_;
    Footprint footprint_;
    Access access_;
    bool may_gain_ = false;
    int hp_swing_ = 0;
    unsigned displaced_ = 0;  ///< A bit for each mover.
    Position successor_;
    Choices late_;
    Choices open_;
};

}  // namespace sortie::grid
