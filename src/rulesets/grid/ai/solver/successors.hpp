#pragma once

#include "rulesets/grid/ai/solver/trials.hpp"

namespace sortie::grid::search {

/// The successors of one position. Those that differ only in where one mover stands become one, so
/// an attack that does the same from five cells is searched once.
template <class Spots>
class Successors {
public:
    explicit Successors(const SearchRules& rules)
        : movers_(rules.movers.size()), is_strict_(rules.heeds_flags) {
        first_.fill(none);
    }

    void clear() {
        if (!next_.empty()) first_.fill(none);
        next_.clear();
        tasks_.clear();
        untaken_.clear();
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
    Successor<Spots>* add(const Task<Spots>& task, bool is_wounding_idle) {
        std::size_t added = next_.size();
        std::uint16_t& first = first_[all_[added].likeness % first_.size()];
        for (std::uint16_t other = first; other != none; other = next_[other]) {
            if (is_outdone(all_[added], all_[other], is_wounding_idle)) return nullptr;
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
    const Successor<Spots>* take() {
        if (!std::exchange(is_sorted_, true) && !next_.empty()) {
            for (const std::uint16_t first : first_) {
                for (std::uint16_t i = first; i != none; i = next_[i])
                    untaken_.push_back(std::int64_t{all_[i].promise} * 0x10000 + (none - i));
            }
            std::sort(untaken_.begin(), untaken_.end());
        }
        if (untaken_.empty()) return nullptr;
        const auto number = static_cast<std::size_t>(none - (untaken_.back() & none));
        untaken_.pop_back();
        return &all_[number];
    }

    /// For a transposition table.
    std::uint64_t whole_key(const Successor<Spots>& successor) const {
        std::uint64_t key = successor.key;
        for (std::size_t i = 0; i < movers_; ++i) {
            for (const std::uint64_t word : successor.choices[i].words())
                key = mix_bits(key) + word;
        }
        return mix_bits(key);
    }

    /// Each task that has led to a successor, with that successor's key.
    const std::vector<std::pair<std::uint64_t, Task<Spots>>>& tasks() const { return tasks_; }

private:
    bool is_outdone(const Successor<Spots>& one, const Successor<Spots>& other,
                    bool is_wounding_idle) const {
        if (one.likeness != other.likeness || one.mover != other.mover ||
            (is_strict_ && one.key != other.key))
            return false;
        for (std::size_t i = 0; i < movers_; ++i) {
            if (one.hp[i] > other.hp[i] || (one.hp[i] < other.hp[i] && !is_wounding_idle) ||
                !(one.choices[i] - other.choices[i]).empty())
                return false;
        }
        return true;
    }

    bool join(const Successor<Spots>& one, Successor<Spots>& both) const {
        if (one.key != both.key || one.mover != both.mover) return false;
        int differences = 0;
        bool is_within = true;
        for (std::size_t i = 0; i < movers_; ++i) {
            differences += one.choices[i] != both.choices[i] ? 1 : 0;
            is_within = is_within && (one.choices[i] - both.choices[i]).empty();
        }
        if (is_within) return true;
        if (differences > 1) return false;
        for (std::size_t i = 0; i < movers_; ++i) {
            both.choices[i] |= one.choices[i];
            both.late[i] |= one.late[i];
        }
        both.access |= one.access;
        if (one.actions < both.actions) {
            both.actions = one.actions;
            both.candidate = one.candidate;
            both.from = one.from;
            both.places_before = one.places_before;
        }
        return true;
    }

    static constexpr std::uint16_t none = UINT16_MAX;
    std::size_t movers_;
    bool is_strict_;  ///< Whether what a piece has used up may matter again in this turn.
    std::array<std::uint16_t, 64> first_{};  ///< By the low bits of the likeness.
    std::vector<std::uint16_t> next_;        ///< With the same low bits.
    std::vector<Successor<Spots>> all_;      ///< Kept at its greatest size, as each is large.
    std::vector<std::pair<std::uint64_t, Task<Spots>>> tasks_;
    std::vector<std::int64_t> untaken_;  ///< Each is a promise and then a number, to sort by.
    bool is_sorted_ = false;
};

}  // namespace sortie::grid::search
