#include "rulesets/grid/ai/successors.hpp"

namespace sortie::grid {

void Successors::clear() {
    if (!next_.empty() || all_.empty()) first_.fill(none);
    next_.clear();
    actions_.clear();
    untaken_.clear();
    is_sorted_ = false;
}

bool Successors::is_full() const {
    constexpr std::size_t most_actions = 4'096;
    return actions_.size() >= most_actions;
}

void Successors::add(const PlacedAction& placed, const Trials& trials, const Position& successor,
                     std::int64_t promise) {
    const std::uint64_t key = successor.key;
    actions_.emplace_back(key, placed);
    std::size_t added = next_.size();
    if (added == all_.size()) all_.emplace_back();
    Successor& fresh = all_[added];
    static_cast<Outline&>(fresh) = successor;
    fresh.placed = placed;
    fresh.places_before = trials.partition().places();
    fresh.late.copy_from(trials.late_choices());
    fresh.access = trials.access();
    fresh.promise = promise;

    // What has been joined to one may now fit another.
    std::uint16_t& first = first_[key % first_.size()];
    for (std::uint16_t* link = &first; *link != none;) {
        const std::size_t other = *link;
        if (!join(added, other)) {
            link = &next_[other];
            continue;
        }
        *link = next_[other];
        added = other;
    }
    if (added == next_.size()) next_.push_back(none);
    next_[added] = std::exchange(first, static_cast<std::uint16_t>(added));
}

bool Successors::join(std::size_t from, std::size_t into) {
    const Successor& one = all_[from];
    Successor& both = all_[into];
    if (one.key != both.key || one.placed.mover != both.placed.mover) return false;
    int differences = 0;
    bool is_within = true;
    for (std::size_t i = 0; i < one.choices.size(); ++i) {
        differences += one.choices[i] != both.choices[i] ? 1 : 0;
        is_within = is_within && (one.choices[i] - both.choices[i]).empty();
    }
    if (is_within) return true;
    if (differences > 1) return false;
    for (std::size_t i = 0; i < one.choices.size(); ++i) {
        both.choices[i] |= one.choices[i];
        both.late[i] |= one.late[i];
    }
    both.access |= one.access;
    if (one.actions(one.places) < both.actions(both.places)) {
        both.places = one.places;
        both.placed = one.placed;
        both.places_before = one.places_before;
    }
    return true;
}

const Successor* Successors::take() {
    if (!std::exchange(is_sorted_, true) && !next_.empty()) {
        for (const std::uint16_t first : first_) {
            for (std::uint16_t i = first; i != none; i = next_[i]) untaken_.push_back(i);
        }
        std::sort(untaken_.begin(), untaken_.end(), [&](std::uint16_t a, std::uint16_t b) {
            return std::pair(all_[a].promise, b) < std::pair(all_[b].promise, a);
        });
    }
    if (untaken_.empty()) return nullptr;
    const Successor* successor = &all_[untaken_.back()];
    untaken_.pop_back();
    return successor;
}

std::vector<PlacedAction> Successors::actions_to(std::uint64_t key) const {
    std::vector<PlacedAction> actions;
    for (const auto& [its_key, placed] : actions_) {
        if (its_key == key) actions.push_back(placed);
    }
    return actions;
}

}  // namespace sortie::grid
