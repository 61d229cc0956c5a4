#pragma once

#include <cstdint>
#include <vector>

#include "rulesets/grid/rules/state.hpp"

namespace sortie::grid {

/// The solver's transposition table: which states of one turn it has searched already. It grows up
/// to 8 MB and then forgets old entries, which costs time and never a result.
class TranspositionTable {
public:
    explicit TranspositionTable(const State& start) : start_(start) {}

    /// False if it already holds this state, reached by as many actions.
    bool insert(const State& state, int actions);

private:
    bool insert(std::uint64_t key);
    void grow();

    Surroundings start_;  ///< Most turns leave these as they are, and comparing is the quicker.
    std::vector<std::uint64_t> keys_;  ///< 0 marks a free slot.
    std::size_t count_ = 0;
};

}  // namespace sortie::grid
