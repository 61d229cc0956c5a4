#pragma once

#include <numeric>

#include "rulesets/grid/ai/solver/successor.hpp"

namespace sortie::grid::search {

/// The successors of one position that are yet to be searched, with the most promising first.
///
/// Those that differ only in where the movers stand and in their wounds may be put in a *bundle*.
/// That has all their choices and the least of their wounds, and so some states that no plan leads
/// to. If even it has no wanted state, none of them has.
template <class Spots>
class Agenda {
public:
    /// It will have at most that many.
    void begin(std::size_t most) {
        entries_.clear();
        bundles_.clear();
        bundles_.reserve(most);
    }
    /// Adds some successors, which it reorders. It bundles them if it is told by what.
    void add(std::span<Successor<Spots>*> successors, const Dominance* bundling) {
        const auto first = std::ptrdiff_t(entries_.size());
        if (bundling != nullptr && successors.size() > 1) {
            const auto rank = [&](const Successor<Spots>* each) {
                return std::pair(
                    -std::accumulate(each->hp.begin(), each->hp.begin() + bundling->movers, 0),
                    each);
            };
            std::sort(successors.begin(), successors.end(),
                      [&](auto* one, auto* other) { return rank(one) < rank(other); });
        }
        for (Successor<Spots>* each : successors) {
            const auto takes = [&](const Entry& entry) {
                return bundling != nullptr && bundling->holds(*entry.successor, *each) &&
                       has_homes_free(*entry.successor, *each, bundling->movers);
            };
            each->next_member = nullptr;
            const auto entry = std::find_if(entries_.begin() + first, entries_.end(), takes);
            if (entry == entries_.end()) {
                entries_.push_back({each->promise, each, each});
            } else {
                bundle(*entry, *each, bundling->movers);
            }
        }
    }
    /// Once all are added.
    void sort() {
        std::sort(entries_.begin(), entries_.end(), [](const Entry& one, const Entry& other) {
            return one.promise != other.promise ? one.promise < other.promise
                                                : one.first > other.first;
        });
    }

    /// Null once all are taken.
    const Successor<Spots>* take() {
        if (entries_.empty()) return nullptr;
        const Successor<Spots>* taken = entries_.back().successor;
        entries_.pop_back();
        return taken;
    }

private:
    struct Entry {
        int promise = 0;
        const Successor<Spots>* first = nullptr;  ///< Its place in the list of all breaks ties.
        Successor<Spots>* successor = nullptr;
    };

    /// Whether the movers that are at home in the member can be so in the bundle's `places`.
    static bool has_homes_free(const Successor<Spots>& bundle, const Successor<Spots>& member,
                               std::size_t movers) {
        Spots homes;
        Spots taken;
        for (std::size_t i = 0; i < movers; ++i) {
            const bool is_home = (member.at_home >> i & 1U) != 0;
            (is_home ? homes : taken) |= Spots(is_home ? member.places[i] : bundle.places[i]);
        }
        return !homes.overlaps(taken);
    }

    void bundle(Entry& entry, Successor<Spots>& member, std::size_t movers) {
        if (entry.successor == entry.first) {
            entry.successor = &bundles_.emplace_back(*entry.first);
            entry.successor->members = entry.first;
        }
        Successor<Spots>& bundle = *entry.successor;
        bundle.widen(member, movers);
        for (std::size_t i = 0; i < movers; ++i) {
            if ((member.at_home >> i & 1U) != 0) bundle.places[i] = member.places[i];
        }
        member.next_member = std::exchange(bundle.members, &member);
        entry.promise = std::max(entry.promise, member.promise);
    }

    std::vector<Entry> entries_;
    std::vector<Successor<Spots>> bundles_;
};

}  // namespace sortie::grid::search
