#pragma once

#include "rulesets/grid/ai/solver/agenda.hpp"
#include "rulesets/grid/ai/solver/trials.hpp"

namespace sortie::grid::search {

/// The successors of one position. Those that differ only in where one mover stands become one, so
/// an attack that does the same from five cells is searched once.
template <class Spots>
class Successors {
public:
    /// It must outlive them.
    explicit Successors(const Dominance& dominance) : dominance_(dominance) { first_.fill(none); }

    void clear() {
        if (!next_.empty()) first_.fill(none);
        next_.clear();
        tasks_.clear();
        is_sorted_ = false;
    }
    bool is_full() const {
        constexpr std::size_t most_tasks = 4'096;
        return tasks_.size() >= most_tasks;
    }

    /// Room for one more, which is to be filled in before `add`.
    Successor<Spots>& draft() {
        if (next_.size() == all_.size()) all_.emplace_back();
        return all_[next_.size()];
    }
    /// It is dropped if another has all its choices, with no mover worse off. Returns it, unless it
    /// was dropped or joined to another.
    Successor<Spots>* add(const Task<Spots>& task) {
        std::size_t added = next_.size();
        std::uint16_t& first = first_[all_[added].likeness % first_.size()];
        for (std::uint16_t other = first; other != none; other = next_[other]) {
            if (!is_outdone(all_[added], all_[other])) continue;
            // Its actions may be the only real way there, so they have a say in what commutes.
            all_[other].widen(all_[added], movers_);
            return nullptr;
        }
        tasks_.emplace_back(all_[added].key, task);
        // What has been joined to one may now fit another.
        for (std::uint16_t* link = &first; *link != none;) {
            const std::size_t other = *link;
            if (!join(all_[added], all_[other])) {
                link = &next_[other];
                continue;
            }
            *link = next_[other];
            added = other;
        }
        const bool is_new = added == next_.size();
        if (is_new) next_.push_back(none);
        next_[added] = std::exchange(first, static_cast<std::uint16_t>(added));
        return is_new ? &all_[added] : nullptr;
    }

    /// Once all are added: the most promising one that has not been taken, or null.
    const Successor<Spots>* take(bool may_bundle) {
        if (next_.empty()) return nullptr;
        if (!std::exchange(is_sorted_, true)) {
            agenda_.begin(next_.size());
            for (const std::uint16_t first : first_) {
                if (first == none) continue;
                alike_.clear();
                for (std::uint16_t i = first; i != none; i = next_[i]) alike_.push_back(&all_[i]);
                agenda_.add(alike_, may_bundle ? &dominance_ : nullptr);
            }
            agenda_.sort();
        }
        return agenda_.take();
    }

    /// Each task that has led to a successor, with that successor's key.
    const std::vector<std::pair<std::uint64_t, Task<Spots>>>& tasks() const { return tasks_; }

private:
    bool is_outdone(const Successor<Spots>& one, const Successor<Spots>& other) const {
        if (!dominance_.holds(other, one)) return false;
        Spots extra;
        for (std::size_t i = 0; i < movers_; ++i) extra |= one.choices[i] - other.choices[i];
        return extra.empty();
    }

    bool join(const Successor<Spots>& one, Successor<Spots>& both) const {
        if (one.key != both.key || one.mover != both.mover) return false;
        int differences = 0;
        bool is_within = true;
        for (std::size_t i = 0; i < movers_; ++i) {
            differences += one.choices[i] != both.choices[i] ? 1 : 0;
            is_within = is_within && (one.choices[i] - both.choices[i]).empty();
        }
        if (differences > 1 && !is_within) return false;
        both.widen(one, movers_);
        if (!is_within && one.actions < both.actions) {
            both.actions = one.actions;
            both.candidate = one.candidate;
            both.from = one.from;
            both.places_before = one.places_before;
            both.places = one.places;
            both.at_home = one.at_home;
        }
        return true;
    }

    static constexpr std::uint16_t none = UINT16_MAX;
    const Dominance& dominance_;
    std::size_t movers_ = dominance_.movers;
    std::array<std::uint16_t, 64> first_{};  ///< By the low bits of the likeness.
    std::vector<std::uint16_t> next_;        ///< With the same low bits.
    std::vector<Successor<Spots>> all_;      ///< Kept at its greatest size, as each is large.
    std::vector<std::pair<std::uint64_t, Task<Spots>>> tasks_;
    std::vector<Successor<Spots>*> alike_;
    Agenda<Spots> agenda_;
    bool is_sorted_ = false;
};

}  // namespace sortie::grid::search
