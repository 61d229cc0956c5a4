#pragma once

#include <cstdint>
#include <vector>

#include "rulesets/grid/rules/state.hpp"

namespace sortie::grid {

/// The solver's transposition table: which states of one turn it has searched already. It grows up
/// to 8 MB and then forgets old entries, which costs time and never a result.
class TranspositionTable {
public:
    /// Most turns cannot change the ground, and their keys need not cover it. With a pack's own
    /// mechanics, they cover everything.
    TranspositionTable(bool covers_board, bool covers_all)
        : covers_board_(covers_board || covers_all), covers_all_(covers_all) {}

    /// False if it already holds this state, reached by as many actions.
    bool insert(const State& state, int actions);

private:
    bool insert(std::uint64_t key);
    void grow();

    bool covers_board_;
    bool covers_all_;
    std::vector<std::uint64_t> keys_;  ///< 0 marks a free slot.
    std::size_t count_ = 0;
};

}  // namespace sortie::grid
