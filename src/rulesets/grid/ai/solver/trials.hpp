#pragma once

#include "rulesets/grid/ai/solver/partition.hpp"
#include "rulesets/grid/ai/solver/successor.hpp"

namespace sortie::grid::search {

/// A candidate, and the piece that is to do it.
template <class Spots>
struct Task {
    Candidate candidate;
    Spots from;                         ///< Where that piece may stand.
    std::optional<std::uint8_t> mover;  ///< Which it is, if it is a mover.
    Spots shunned;                      ///< It is of no use with another mover on one of these.
};

/// Tries one task on all the states of a position, in as few trials as tell them apart.
template <class Spots>
class Trials {
public:
    using Result = RuleResult<Spots>;

    /// The trials move the position's movers about. Both must outlive it.
    Trials(RuleCache<Spots>& cache, Position<Spots>& position)
        : cache_(cache), position_(position), hidden_flags_(cache.packer().hidden_flags()) {}

    /// It must outlive its trials.
    void begin(const Task<Spots>& task) {
        task_ = &task;
        root_ = cache_.root_of(task.candidate, task.mover ? position_.movers.at_home[*task.mover]
                                                          : position_.state.at(task.from.first()));
        partition_.begin(position_);
        if (task.mover) partition_.restrict(*task.mover, task.from);
        for (std::size_t i = 0; i < position_.movers.count && !task.shunned.empty(); ++i) {
            if (i != task.mover && position_.choices[i].overlaps(task.shunned))
                partition_.restrict(i, position_.choices[i] - task.shunned);
        }
    }
    /// Goes on to the next trial, if there is one.
    bool next() { return partition_.next(); }

    std::size_t movers() const { return position_.movers.count; }
    const Task<Spots>& task() const { return *task_; }
    Partition<Spots>& partition() { return partition_; }
    const Partition<Spots>& partition() const { return partition_; }
    /// Where the acting piece stands in this trial.
    Spot from() const {
        return task_->mover ? partition_.places()[*task_->mover] : task_->from.first();
    }
    /// Where it may stand in the states that the trial stands for.
    const Spots& sources() const {
        return task_->mover ? partition_.choices()[*task_->mover] : task_->from;
    }

    const Result& play() {
        position_.stand(partition_.places(), hidden_flags_);
        const Result& result = cache_.result_of(root_, position_.state, task_->candidate, from());
        if (position_.is_hasty) partition_.keep_off(result.access.read, task_->mover);
        partition_.narrow(result.access.read);
        return result;
    }

    /// Follows `play`. Whether the attack only sends movers where they could have walked, and
    /// perhaps wounds them. It counts on a walk only if it may `trust_choices`.
    bool could_walk_instead(const Result& result, bool is_wounding_idle, bool trust_choices) const {
        if (result.sums.key != 0) return false;
        const Packer& packer = cache_.packer();
        const Movers& movers = position_.movers;
        Places places = partition_.places();
        const int actions = movers.actions(places) + 1;
        for (const MoverChange& change : cache_.movers_of(result)) {
            const std::size_t i = change.number;
            const PieceForm& was = packer.form_of(movers.at_home[i]);
            const PieceForm& now =
                packer.form_of(change.value + (change.stays ? movers.at_home[i] : 0));
            if (now.likeness != was.likeness || now.piece.hp > was.piece.hp ||
                (now.piece.hp < was.piece.hp && !is_wounding_idle))
                return false;
            if (change.stays) continue;
            const bool moves_again = places[i] == movers.homes[i] && i != task_->mover;
            if (moves_again || !trust_choices || !position_.choices[i].contains(change.at) ||
                movers.is_a_home(change.at))
                return false;
            places[i] = change.at;
        }
        return movers.actions(places) <= actions;
    }

    /// Follows `play`. It adds the quiet moves that can be made after the action.
    void find_successor(const Result& result, Successor<Spots>& successor) {
        const Movers& before = position_.movers;
        const Places& places = partition_.places();
        const Sums sums = position_.state.sums + result.sums;
        places_after_ = places;
        movers_.follow(before, task_->mover, task_->candidate, cache_.movers_of(result), sums,
                       cache_.packer(), places_after_);
        note_displacements(result);

        Spots homes;
        for (std::size_t i = 0; i < before.count; ++i) {
            if (places[i] == before.homes[i]) homes |= Spots(places[i]);
        }
        successor.at_home = 0;
        for (std::size_t i = 0; i < before.count; ++i) {
            successor.at_home |= (places_after_[i] == movers_.homes[i] ? 1U : 0U) << i;
            open_[i] =
                movers_.can_move(i, places_after_[i]) ? destinations_of(i, result, sums) : Spots();
            Spots early(places_after_[i]);
            if (!has_displaced(i)) {
                // To be on another's home, it needs the other to have left by now.
                const Spots shared = (partition_.choices()[i] & homes) - early;
                partition_.put_off(i, shared - open_[i]);
                early = partition_.choices()[i] - shared;
            }
            successor.choices[i] = early | open_[i];
            successor.late[i] = open_[i] - early;
            successor.hp[i] = cache_.packer().form_of(movers_.at_home[i]).piece.hp;
        }
        successor.key = movers_.key;
        successor.promise = 0;
        successor.likeness = movers_.likeness;
        successor.access = result.access;
        successor.access.read |= sources();
        successor.altered = result.altered;
        successor.places = places_after_;
        successor.actions = movers_.actions(places_after_);
        successor.candidate = task_->candidate;
        successor.mover = task_->mover;
        successor.from = from();
        successor.places_before = places;
    }
    // These follow `find_successor`.
    const Places& places_after() const { return places_after_; }
    /// For each mover, the spots that it can go to after the action.
    const Choices<Spots>& open_choices() const { return open_; }
    /// Whether the action sent the mover elsewhere, or removed it.
    bool has_displaced(std::size_t mover) const { return (displaced_ >> mover & 1U) != 0; }

private:
    void note_displacements(const Result& result) {
        const Movers& before = position_.movers;
        displaced_ = 0;
        for (const MoverChange& change : cache_.movers_of(result)) {
            if (change.stays) continue;
            displaced_ |= 1U << change.number;
            // Its home may be forgotten, and with it the means to tell who would trade places.
            const Spot place = partition_.places()[change.number];
            if (place == before.homes[change.number] || !before.is_a_home(place)) continue;
            for (std::size_t i = 0; i < before.count; ++i)
                partition_.narrow(Spots(before.homes[i]));
        }
    }

    Spots destinations_of(std::size_t mover, const Result& result, const Sums& sums) {
        const auto get_state = [&]() -> const PackedState& {
            after_.copy_from(position_.state);
            cache_.apply(result, from(), after_);
            return after_;
        };
        return cache_
            .destinations_of(movers_.at_home[mover], movers_.homes[mover], sums, movers_.key,
                             get_state)
            .quiet;
    }

    RuleCache<Spots>& cache_;
    Position<Spots>& position_;
    Value hidden_flags_;
    const Task<Spots>* task_ = nullptr;
    std::uint64_t root_ = 0;
    Partition<Spots> partition_;

    // Of the successor.
    Movers movers_;
    Places places_after_{};
    unsigned displaced_ = 0;  ///< A bit for each mover.
    Choices<Spots> open_;
    PackedState after_;
};

}  // namespace sortie::grid::search
