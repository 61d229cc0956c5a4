#pragma once

#include <array>
#include <bit>
#include <cstdint>

namespace sortie {

/// Where one small number is kept in some `PackedCounts`.
struct BitField {
    static constexpr unsigned word_bits = 32;

    unsigned offset = 0;
    unsigned width = 0;

    unsigned end() const { return offset + width; }
    /// The next field, wide enough for `most`. None straddles two words. For 0 it holds nothing.
    BitField next(int most) const {
        const auto bits = static_cast<unsigned>(std::bit_width(static_cast<unsigned>(most)));
        if (bits == 0) return {};
        const unsigned room = word_bits - end() % word_bits;
        return {bits <= room ? end() : end() + room, bits};
    }
};

/// Small numbers that a pack lays out as it loads, so that a state stays a plain value.
template <std::size_t Words>
class PackedCounts {
public:
    static constexpr unsigned bits = Words * BitField::word_bits;

    int get(BitField field) const {
        return static_cast<int>((words_[word_of(field)] & mask_of(field)) >> shift_of(field));
    }
    void set(BitField field, int value) {
        std::uint32_t& word = words_[word_of(field)];
        word = (word & ~mask_of(field)) |
               (static_cast<unsigned>(value) << shift_of(field) & mask_of(field));
    }

    bool empty() const { return !overlaps(*this); }
    /// Whether some bit is set in both.
    bool overlaps(const PackedCounts& mask) const {
        std::uint32_t shared = 0;
        for (std::size_t i = 0; i < Words; ++i) shared |= words_[i] & mask.words_[i];
        return shared != 0;
    }
    /// The first that is set from that one on, or else `bits`.
    unsigned next_bit(unsigned from) const {
        for (; from < bits; from += BitField::word_bits - from % BitField::word_bits) {
            const std::uint32_t rest =
                words_[from / BitField::word_bits] >> from % BitField::word_bits;
            if (rest != 0) return from + static_cast<unsigned>(std::countr_zero(rest));
        }
        return bits;
    }
    /// For hashing.
    const std::array<std::uint32_t, Words>& words() const { return words_; }

    friend bool operator==(const PackedCounts&, const PackedCounts&) = default;

private:
    static unsigned word_of(BitField field) { return field.offset / BitField::word_bits; }
    static unsigned shift_of(BitField field) { return field.offset % BitField::word_bits; }
    static unsigned mask_of(BitField field) { return ((1U << field.width) - 1) << shift_of(field); }

    std::array<std::uint32_t, Words> words_{};
};

}  // namespace sortie
