#pragma once

#include <cstdint>
#include <vector>

#include "rulesets/grid/ai/trials.hpp"

namespace sortie::grid {

/// A position that some actions lead to, but for its state.
struct Successor : Outline {
    // To get the state again.
    PlacedAction placed;
    Places places_before;

    Choices late;   ///< As `Trials::late_choices`, after any of the actions.
    Access access;  ///< Of them all.
    std::int64_t promise = 0;
};

/// The successors of one position. Those that differ only in where one mover stands become one, so
/// an attack that does the same from five cells is searched once.
class Successors {
public:
    void clear();
    bool is_full() const;

    /// Adds the successor of the trial just made.
    void add(const PlacedAction& placed, const Trials& trials, const Position& successor,
             std::int64_t promise);

    /// Once all are added: the most promising one that has not been taken, or null.
    const Successor* take();

    /// The actions that have led to a successor with this key.
    std::vector<PlacedAction> actions_to(std::uint64_t key) const;

private:
    bool join(std::size_t from, std::size_t into);

    static constexpr std::uint16_t none = UINT16_MAX;
    std::array<std::uint16_t, 128> first_{};  ///< By the low bits of the key.
    std::vector<std::uint16_t> next_;         ///< With the same low bits.
    std::vector<Successor> all_;              ///< Kept at its greatest size, as each is large.
    std::vector<std::pair<std::uint64_t, PlacedAction>> actions_;
    std::vector<std::uint16_t> untaken_;
    bool is_sorted_ = false;
};

}  // namespace sortie::grid
