#pragma once

#include "rulesets/grid/ai/solver/trials.hpp"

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
    /// Takes note of how the turn ends with no further action, where one piece is left to act.
    void add_ending(const Ending<Spots>& ending, Spot actor) {
        if (ending.access.read.contains(actor)) {
            exposed_ |= Spots(actor);
        } else {
            endings_ |= ending.access;
            are_all_ruined_ = are_all_ruined_ && ending.is_ruined;
        }
    }
    /// Before asking about that piece's actions.
    void begin_actor(std::optional<std::uint8_t> mover) {
        const bool is_earlier =
            mover && origin_ != nullptr && origin_->mover && *mover < *origin_->mover;
        barred_ =
            is_earlier ? origin_->late[*mover] | origin_->access.written : Spots::everything();
    }

    /// Those of the spots from which a last attack could change how the turn ends, or is worth
    /// making because it `gains` something at once.
    Spots where_it_matters(const Access<Spots>& access, const Spots& from, bool gains) const {
        const bool is_read = endings_.depends_on(access);
        return from & exposed_.or_all_if(is_read || (gains && !are_all_ruined_));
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
                           const PerMover<Spots>& open, std::size_t movers) const {
        if (access.read.contains(partition.places()[*origin_->mover])) return false;
        for (std::size_t i = 0; i < movers; ++i) {
            if (!((partition.choices()[i] & origin_->late[i]) - open[i]).empty()) return false;
        }
        return true;
    }

private:
    const Successor<Spots>* origin_ = nullptr;
    Access<Spots> first_;    ///< The origin's.
    Spots barred_;           ///< Where the present actor could not have acted before the origin.
    Access<Spots> endings_;  ///< Of those that did not look at the last actor.
    Spots exposed_;          ///< Where it stood in the others.
    bool are_all_ruined_ = true;
};

}  // namespace sortie::grid::search
