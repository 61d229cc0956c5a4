#pragma once

#include "rulesets/grid/ai/solver/position.hpp"

namespace sortie::grid::search {

/// A position that some actions lead to, but for its state.
template <class Spots>
struct Successor {
    std::uint64_t key = 0;
    std::uint64_t likeness = 0;
    PerMover<std::int16_t> hp{};
    Access<Spots> access;  ///< Of all the actions.
    Spots altered;         ///< Where they change anything but a mover.
    int promise = 0;

    // One action, with the fewest moves before it, from which to get the state.
    int actions = 0;
    Candidate candidate;
    std::optional<std::uint8_t> mover;
    Spot from = no_spot;
    Places places_before{};

    Choices<Spots> choices;
    Choices<Spots> late;   ///< Those that a mover can only have gone to after one of the actions.
    Places places{};       ///< One choice, which takes the fewest moves.
    unsigned at_home = 0;  ///< A bit for each mover that is at home in it.

    /// Only of a bundle: its first member. Each member names the next.
    const Successor* members = nullptr;
    const Successor* next_member = nullptr;

    /// For a transposition table.
    std::uint64_t whole_key(std::size_t movers) const {
        std::uint64_t whole = key;
        for (std::size_t i = 0; i < movers; ++i) {
            for (const std::uint64_t word : choices[i].words()) whole = mix_bits(whole) + word;
        }
        return mix_bits(whole);
    }
    /// Takes the other's choices too.
    void widen(const Successor& other, std::size_t movers) {
        for (std::size_t i = 0; i < movers; ++i) {
            choices[i] |= other.choices[i];
            late[i] |= other.late[i];
        }
        access |= other.access;
    }
};

/// Says whether one successor is as good as another wherever their movers stand alike.
struct Dominance {
    std::size_t movers = 0;
    bool is_strict = false;  ///< Whether what a piece has used up may matter again in this turn.
    /// Once no plan that loses a piece can be wanted, wounding one cannot serve to be rid of it.
    bool is_wounding_idle = false;

    template <class Spots>
    bool holds(const Successor<Spots>& better, const Successor<Spots>& worse) const {
        if (better.likeness != worse.likeness || better.mover != worse.mover ||
            (is_strict && better.key != worse.key))
            return false;
        for (std::size_t i = 0; i < movers; ++i) {
            if (worse.hp[i] > better.hp[i] || (worse.hp[i] < better.hp[i] && !is_wounding_idle))
                return false;
        }
        return true;
    }
};

}  // namespace sortie::grid::search
