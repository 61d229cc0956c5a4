#pragma once

#include <cstdint>
#include <initializer_list>

#include "sortie/parts/assert.hpp"

namespace sortie {

/// SplitMix64's finaliser: every input bit changes about half of the output bits.
constexpr std::uint64_t mix_bits(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31U);
}

/// SplitMix64. The standard distributions differ between libraries, so ranges are mapped here.
class Random {
public:
    explicit Random(std::uint64_t seed) : state_(seed) {}

    /// A stream that depends on every key and on nothing else, so there is no state to save.
    static Random derived_from(std::initializer_list<std::uint64_t> keys) {
        std::uint64_t seed = 0;
        for (const std::uint64_t key : keys) seed = Random(seed ^ key).next();
        return Random(seed);
    }

    std::uint64_t next() {
        state_ += 0x9e3779b97f4a7c15U;
        return mix_bits(state_);
    }

    /// Uniform in 0 .. `bound` - 1.
    std::uint64_t below(std::uint64_t bound) {
        SORTIE_ASSERT(bound > 0);
        const std::uint64_t biased = (0 - bound) % bound;
        std::uint64_t bits = next();
        while (bits < biased) bits = next();
        return bits % bound;
    }

private:
    std::uint64_t state_;
};

}  // namespace sortie
