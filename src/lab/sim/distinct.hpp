#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace sortie::lab {

/// Counts different fingerprints in bounded memory, by keeping the smallest of them. What it keeps
/// does not depend on the order of adding, so shards join into exactly the unsharded result.
class Distinct {
public:
    /// Up to here the count is exact. Past it, it has a standard error of 0.8%.
    static constexpr std::size_t capacity = 16'384;

    void add(std::uint64_t fingerprint);
    void add(const Distinct& other);

    /// Of `added` fingerprints in all.
    std::uint64_t count(std::uint64_t added) const;
    bool is_exact() const { return smallest_.size() < capacity; }

    const std::vector<std::uint64_t>& kept() const { return smallest_; }

private:
    std::vector<std::uint64_t> smallest_;  ///< Sorted.
};

}  // namespace sortie::lab
