#pragma once

#include "rulesets/grid/ai/solver/attack_record.hpp"

namespace sortie::grid::search {

/// Knows which actions in one position cannot lead to a plan that the search would otherwise miss.
template <class Spots>
class Pruning {
public:
    /// `origin` led to the position. It is null for the first.
    void begin(const Successor<Spots>* origin) {
        *this = {};
        origin_ = origin;
        if (origin != nullptr) first_ = origin->access;
    }
    /// Takes note of how the turn ends with no further action.
    void add_ending(const Ending<Spots>& ending, const PlanScore& bar, bool heeds_flags) {
        endings_ |= ending.access;
        if (heeds_flags) exposed_ |= ending.access.read;
        if (ending.is_ruined) return;
        const PlanScore score = PlanScore::of(ending.totals, ending.outcome, ending.shortfall);
        least_gains_ = std::min(least_gains_, score.gains_short_of(bar));
        least_repair_ = 1;
    }
    /// In place of that, takes the endings of the position before, if they were all ruined and are
    /// the same now. False if it cannot tell.
    bool inherit_ruin(const Pruning& parent, const Position<Spots>& then,
                      const Position<Spots>& now, Value hidden_flags) {
        const Spots& read = parent.endings_.read;
        if (parent.least_repair_ != INT64_MAX || now.movers.homes != then.movers.homes ||
            now.state.sums.totals.safety > then.state.sums.totals.safety ||
            parent.endings_.depends_on({{}, origin_->altered, 0, first_.changed}))
            return false;
        for (std::size_t i = 0; i < now.movers.count; ++i) {
            const Spots gained = now.choices[i] - then.choices[i];
            if (read.overlaps(now.movers.is_alike(then.movers, i, hidden_flags) ? gained
                                                                                : now.choices[i]))
                return false;
            if (gained.empty() && now.choices[i].empty() == then.choices[i].empty()) continue;
            // It must have had a spot as much out of the way, wherever the others stand.
            Spots room = now.choices[i] - gained - read - now.homes_of_others(i);
            for (std::size_t other = 0; other < now.movers.count; ++other)
                room -= other != i ? now.choices[other] : Spots();
            if (room.empty()) return false;
        }
        endings_ = parent.endings_;
        exposed_ = parent.exposed_;
        return true;
    }
    /// Before asking about that piece's actions.
    void begin_actor(std::optional<std::uint8_t> mover) {
        const bool is_earlier =
            mover && origin_ != nullptr && origin_->mover && *mover < *origin_->mover;
        barred_ =
            is_earlier ? origin_->late[*mover] | origin_->access.written : Spots::everything();
    }

    /// Those of the spots from which a last attack could change how the turn ends, or adds enough
    /// at once.
    Spots where_it_matters(const Gist<Spots>& gist, const Spots& from) const {
        return from &
               exposed_.or_all_if(endings_.depends_on(gist.access) | (gist.gains >= least_gains_) |
                                  (gist.safety >= least_repair_));
    }
    /// It is met by every record of a last attack that both matters and comes later.
    Outline<Spots> question() const {
        Outline<Spots> question;
        if (barred_ != Spots::everything()) {
            question.add_followers(first_);
            question.add_causes(first_);
            question.sources = barred_;
        } else {
            question.add_causes(endings_);
            question.sources = exposed_.or_all_if(least_repair_ != INT64_MAX);
        }
        return question;
    }

    /// Two actions that do the same in either order are searched only in the order of their movers.
    /// These are the spots from which an action could not as well have come before the origin.
    Spots where_it_comes_later(const Access<Spots>& access, const Spots& from) const {
        const bool follows = access.depends_on(first_);
        const bool precedes = first_.depends_on(access);
        return from & barred_.or_all_if(follows || precedes);
    }

    /// For an action that could have. In that other order, the moves that were made between the two
    /// would have to come after both, when only the spots in `open` can be reached.
    bool could_others_wait(const Access<Spots>& access, const Partition<Spots>& partition,
                           const Choices<Spots>& open, std::size_t movers) const {
        if (access.read.contains(partition.places()[*origin_->mover])) return false;
        for (std::size_t i = 0; i < movers; ++i) {
            if (!((partition.choices()[i] & origin_->late[i]) - open[i]).empty()) return false;
        }
        return true;
    }

private:
    const Successor<Spots>* origin_ = nullptr;
    Access<Spots> first_;  ///< The origin's.
    Spots barred_;         ///< Where the present actor could not have acted before the origin.
    Access<Spots> endings_;
    Spots exposed_;  ///< Where they can tell whether a piece has acted.
    // An attack that leaves the endings as they are matters if it adds either of these.
    std::int64_t least_gains_ = INT64_MAX;
    std::int64_t least_repair_ = INT64_MAX;
};

}  // namespace sortie::grid::search
