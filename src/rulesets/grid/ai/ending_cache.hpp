#pragma once

#include <vector>

#include "rulesets/grid/rules/evaluator.hpp"
#include "rulesets/grid/rules/turn.hpp"

namespace sortie::grid {

/// Plays out the turn in many states that are much alike. It records how the turn ends in one of
/// them. In another, a step that reads nothing which differs only has its events played again.
class EndingCache {
public:
    /// The scenario must outlive it.
    explicit EndingCache(const Scenario& scenario) : scenario_(scenario) {}

    /// As `play_out_turn`, but it stops after any step that makes `is_enough(state)` hold.
    template <class Predicate>
    void record(State& state, Footprint& footprint, Predicate is_enough) {
        steps_ = steps_to_play_out(scenario_, state);
        records_.clear();
        events_.clear();
        for (const TurnStep step : steps_) {
            if (state.outcome != Outcome::ongoing) return;
            if (record_step(state, step, footprint) && is_enough(state)) return;
        }
    }

    /// The same for a state of the same turn. The footprint's `written` and `changes_roster` must
    /// say how it differs from the recorded one, and are left as they differ in the end.
    template <class Predicate>
    void replay(State& state, Footprint& footprint, Predicate is_enough) const {
        for (std::size_t i = 0; i < steps_.size() && state.outcome == Outcome::ongoing; ++i) {
            if (replay_step(state, i, footprint) && is_enough(state)) return;
        }
    }

    /// For an ending that is to be played in full.
    static bool never(const State& /*state*/) { return false; }

private:
    struct Record {
        Footprint footprint;
        CellSet depends_on;  ///< What it looked at, and the pieces that it found by looking for.
        bool only_needs_room = false;  ///< Of the roster: a piece arrived, and that was all.
        std::size_t first_event = 0;
        std::size_t last_event = 0;
    };

    // These two return whether a piece or the ground changed.
    bool record_step(State& state, TurnStep step, Footprint& footprint);
    bool replay_step(State& state, std::size_t index, Footprint& footprint) const;
    bool holds(const Record& record, const State& state, const Footprint& differences) const;

    const Scenario& scenario_;
    TurnSteps steps_;
    std::vector<Record> records_;  ///< For the steps that were taken.
    std::vector<Event> events_;
};

}  // namespace sortie::grid
