#pragma once

#include "rulesets/grid/ai/solver/trials.hpp"

namespace sortie::grid::search {

/// What the trials of one attack in one position showed. A trial is *crowded* if the rules came
/// upon another mover that could have been elsewhere.
template <class Spots>
struct AttackRecord {
    /// The `safety` of an attack that does nothing.
    static constexpr std::int64_t idle = INT64_MIN;

    Candidate candidate;
    Spots sources;            ///< Where it can be done from.
    Spots untried = sources;  ///< Those of them that this says nothing about.

    // Of the trials that were not crowded.
    Access<Spots> access = {};
    Spots always_read = Spots::everything();  ///< But for the movers that had no choice.
    std::int64_t safety = idle;               ///< The most that one adds.
    bool gains = false;                       ///< Whether one is good for something by itself.

    Access<Spots> crowded_access = {};
    std::int64_t crowded_safety = idle;

    /// `fixed` are the spots of the other movers that have only one.
    void add(const Trials<Spots>& trials, const RuleResult<Spots>& result, bool is_idle,
             const Spots& fixed) {
        const Totals change = result.sums.totals;
        Spots others;
        for (std::size_t i = 0; i < trials.movers(); ++i)
            others |= Spots(trials.partition().places()[i]);
        if (result.access.read.overlaps(others - fixed - Spots(trials.from()))) {
            crowded_access |= result.access;
            if (!is_idle) crowded_safety = std::max(crowded_safety, change.safety);
            return;
        }
        access |= result.access;
        if (candidate.kind != Candidate::Kind::group) access.read |= sources;
        if (result.outcome != Outcome::ongoing) access.sought |= whole_state_slot;
        always_read = always_read & (result.access.read - fixed - Spots(trials.from()));
        untried -= trials.sources();
        if (!is_idle) safety = std::max(safety, change.safety);
        gains = gains || change.is_gain();
    }
};

/// How a position differs from the one before it, for the attacks of one mover.
template <class Spots>
struct Sequel {
    Access<Spots> change;  ///< With the spots that the other movers could not be on as they are.
    Spots crowd;           ///< Where they may be now.
    std::int64_t least_safety = 0;  ///< That an attack must add, for the turn to be of interest.

    /// Whether the attack does as it did, but for crowded trials that are of no use.
    bool keeps(const AttackRecord<Spots>& record) const {
        const bool is_of_use =
            record.crowded_safety >= least_safety || record.crowded_access.depends_on(change);
        return !record.access.depends_on(change) &&
               !(is_of_use && record.access.read.overlaps(crowd));
    }
};

}  // namespace sortie::grid::search
