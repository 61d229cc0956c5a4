#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace sortie::grid::search {

/// Which positions of one turn the solver has searched already. It grows up to 8 MB and then
/// forgets old entries, which costs time and never a result.
class TranspositionTable {
public:
    bool contains(std::uint64_t key) const;
    /// False if it already holds the key.
    bool insert(std::uint64_t key);
    /// Takes the other's keys, and leaves it empty.
    void absorb(TranspositionTable& other);

private:
    std::size_t slot_for(std::uint64_t key) const;
    void grow();

    std::vector<std::uint64_t> keys_;  ///< 0 marks a free slot.
    std::size_t count_ = 0;
};

}  // namespace sortie::grid::search
