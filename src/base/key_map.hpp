#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace sortie {

/// Maps 64-bit keys, whose high bits must be well mixed, to numbers from 1 up.
class KeyMap {
public:
    /// 0 if the key is not there.
    std::uint32_t find(std::uint64_t key) const { return entries_[slot_for(key)].number; }

    /// For a key that is not there.
    void insert(std::uint64_t key, std::size_t number) {
        if (3 * ++count_ > entries_.size()) grow();
        entries_[slot_for(key)] = {key, static_cast<std::uint32_t>(number)};
    }

private:
    struct Entry {
        std::uint64_t key = 0;
        std::uint32_t number = 0;
    };

    std::size_t slot_for(std::uint64_t key) const {
        auto slot = static_cast<std::size_t>(key >> shift_);
        while (entries_[slot].key != key && entries_[slot].number != 0)
            slot = (slot + 1) & (entries_.size() - 1);
        return slot;
    }

    [[gnu::noinline]] void grow() {
        shift_ -= 2;
        for (const Entry& entry :
             std::exchange(entries_, std::vector<Entry>(4 * entries_.size()))) {
            if (entry.number != 0) entries_[slot_for(entry.key)] = entry;
        }
    }

    std::vector<Entry> entries_{256};
    unsigned shift_ = 56;
    std::size_t count_ = 0;
};

}  // namespace sortie
