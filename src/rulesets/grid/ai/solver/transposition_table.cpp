#include "rulesets/grid/ai/solver/transposition_table.hpp"

#include <algorithm>
#include <utility>

namespace sortie::grid::search {
namespace {

constexpr std::size_t first_size = std::size_t{1} << 6U;
constexpr std::size_t largest_size = std::size_t{1} << 20U;
constexpr std::size_t slots_tried = 8;

/// It takes no branch that a processor could misjudge.
std::vector<std::uint64_t> without_gaps(std::vector<std::uint64_t> keys) {
    std::size_t count = 0;
    for (const std::uint64_t key : keys) {
        keys[count] = key;
        count += key != 0 ? 1 : 0;
    }
    keys.resize(count);
    return keys;
}

}  // namespace

/// Where the key is, or else a free slot, or else one to overwrite.
std::size_t TranspositionTable::slot_for(std::uint64_t key) const {
    const std::size_t mask = keys_.size() - 1;
    for (std::size_t offset = 0; offset < slots_tried; ++offset) {
        const std::size_t slot = static_cast<std::size_t>(key + offset) & mask;
        if (keys_[slot] == key || keys_[slot] == 0) return slot;
    }
    return static_cast<std::size_t>(key) & mask;
}

bool TranspositionTable::contains(std::uint64_t key) const {
    return key != 0 && !keys_.empty() && keys_[slot_for(key)] == key;
}

bool TranspositionTable::insert(std::uint64_t key) {
    if (key == 0) return true;
    if (2 * count_ >= keys_.size() && keys_.size() < largest_size) grow();
    const std::uint64_t was = std::exchange(keys_[slot_for(key)], key);
    count_ += was == 0 ? 1 : 0;
    return was != key;
}

void TranspositionTable::absorb(TranspositionTable& other) {
    for (const std::uint64_t key : without_gaps(std::exchange(other.keys_, {}))) insert(key);
    other.count_ = 0;
}

void TranspositionTable::grow() {
    const std::size_t size = std::max(first_size, 4 * keys_.size());
    count_ = 0;
    for (const std::uint64_t key :
         without_gaps(std::exchange(keys_, std::vector<std::uint64_t>(size))))
        insert(key);
}

}  // namespace sortie::grid::search
