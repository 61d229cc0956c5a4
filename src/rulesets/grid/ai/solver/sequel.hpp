#pragma once

#include "rulesets/grid/ai/solver/pruning.hpp"

namespace sortie::grid::search {

/// How a position differs from the one before it, and so which of the attacks that one mover tried
/// there must be tried again.
template <class Spots>
class Sequel {
public:
    using Record = AttackRecord<Spots>;

    /// The sources from which to try an attack again.
    struct Retrial {
        Spots from;
        bool shuns_crowds = false;  ///< Whether its crowded trials are known to be of no use.
    };

    /// `origin` led from one position to the other. An attack must leave the `floor` of safety.
    Sequel(const Position<Spots>& then, const Successor<Spots>& origin, const Position<Spots>& now,
           std::size_t mover, std::int64_t floor, Value hidden_flags)
        : change_{{}, origin.altered, 0, origin.access.changed},
          least_safety_(floor != INT64_MIN ? floor - now.state.sums.totals.safety
                                           : Gist<Spots>::idle + 1) {
        if (now.state.values[variables::census] != then.state.values[variables::census])
            change_.changed |= census_slot;
        const bool has_new_homes = now.movers.homes != then.movers.homes;
        for (std::size_t i = 0; i < now.movers.count; ++i) {
            const Spots& choices = now.choices[i];
            const Spots& before = then.choices[i];
            const bool is_alike = now.movers.is_alike(then.movers, i, hidden_flags);
            if (i == mover) {
                if (!is_alike) change_.changed |= slot_of_mover(unsigned(i));
                continue;
            }
            crowd_ |= choices;
            // Once one is displaced, two that could not have traded places may be able to.
            const Spots gained =
                (choices - before) | (has_new_homes ? choices & then.homes_of_others(i) : Spots());
            if (!gained.empty() || choices.empty() != before.empty())
                change_.changed |= slot_of_mover(unsigned(i));
            if (!then.is_fixed(i)) {
                change_.written |= is_alike ? gained : choices;
            } else if (choices != before || !is_alike) {
                change_.written |= choices | before;
            }
        }
    }

    /// Whether the attack does as it did, but for crowded trials that are of no use.
    bool keeps(const Record& record) const {
        return !is_stale(record.clear) && !(is_near_crowd(record) && is_of_use(record.crowded));
    }
    /// From any of those sources, or from none.
    Retrial retrial(const Record& record, const Spots& from) const {
        const bool is_known = keeps(record) && !record.untried.overlaps(from);
        return {is_known && !is_of_use(record.clear) ? Spots() : from,
                is_known && is_near_crowd(record)};
    }

    /// The same for the attack that ends a plan, of which far fewer are of use.
    Retrial last_retrial(const Record& record, const Spots& from,
                         const Pruning<Spots>& pruning) const {
        if (from.empty() || is_stale(record.clear)) return {from};
        const auto where_of_use = [&](const Gist<Spots>& gist) {
            if (is_stale(gist)) return from;
            if (gist.safety < least_safety_) return Spots();
            return pruning.where_it_comes_later(gist.access, pruning.where_it_matters(gist, from));
        };
        const bool is_near = is_near_crowd(record);
        const Spots whole =
            (record.untried & from) | (is_near ? where_of_use(record.crowded) : Spots());
        return {whole | where_of_use(record.clear), is_near && whole.empty()};
    }
    /// It is met by every record that has a `last_retrial` from those spots.
    Outline<Spots> question(const Spots& spots, const Pruning<Spots>& pruning) const {
        Outline<Spots> question = pruning.question();
        question.add_followers(change_);
        question.untried = spots;
        return question;
    }

private:
    bool is_stale(const Gist<Spots>& gist) const { return gist.access.depends_on(change_); }
    bool is_of_use(const Gist<Spots>& gist) const {
        return gist.safety >= least_safety_ || is_stale(gist);
    }
    bool is_near_crowd(const Record& record) const {
        return record.clear.access.read.overlaps(crowd_);
    }

    Access<Spots> change_;  ///< With the spots that the other movers could not be on as they are.
    Spots crowd_;           ///< Where they may be now.
    std::int64_t least_safety_;  ///< That an attack must add, for the turn to be of interest.
};

}  // namespace sortie::grid::search
