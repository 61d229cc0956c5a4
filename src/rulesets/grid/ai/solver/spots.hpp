#pragma once

#include "mechanics/rulebook.hpp"
#include "rulesets/grid/rules/board.hpp"

namespace sortie::grid::search {

/// A cell's number, row by row. A row has 8 in a small search, and 16 in any other.
using Spot = std::int16_t;
constexpr Spot no_spot = -1;

/// The search tries every move of any further piece as it tries an attack.
constexpr std::size_t max_movers = 8;

// The limits of a small search.
constexpr int small_side = 8;
constexpr std::size_t max_movers_if_small = 5;

/// A set of spots. The solver is built twice, as sets of one word make it much faster.
template <int Side>
class SpotSet {
public:
    static constexpr std::size_t most_movers =
        Side == small_side ? max_movers_if_small : max_movers;

    SpotSet() = default;
    explicit SpotSet(Spot only) { words_[word_of(only)] = bit_of(only); }
    explicit SpotSet(const CellSet& cells) {
        if constexpr (Side == max_board_side) {
            words_ = cells.words();
        } else {
            // Each word has four rows, with as many unused cells after each.
            for (unsigned half = 0; half < 2; ++half) {
                const Word rows = cells.words()[half] & 0x00FF'00FF'00FF'00FFU;
                const Word pairs = (rows | rows >> 8U) & 0x0000'FFFF'0000'FFFFU;
                words_[0] |= ((pairs | pairs >> 16U) & 0xFFFF'FFFFU) << 32U * half;
            }
        }
    }
    static SpotSet everything() {
        SpotSet set;
        set.words_.fill(~Word{0});
        return set;
    }

    static Cell cell_of(Spot spot) { return {spot % Side, spot / Side}; }

    bool empty() const { return *this == SpotSet(); }
    bool contains(Spot spot) const { return (words_[word_of(spot)] & bit_of(spot)) != 0; }
    bool overlaps(const SpotSet& other) const { return !(*this & other).empty(); }
    const auto& words() const { return words_; }

    /// Every spot if that is so, or else these. It takes no branch that a processor could misjudge.
    SpotSet or_all_if(bool is_so) const {
        return combine(*this, *this, [is_so](Word a, Word) { return a | (0 - Word{is_so}); });
    }

    /// Of a set that is not empty.
    Spot first() const {
        std::size_t i = 0;
        while (i + 1 < words_.size() && words_[i] == 0) ++i;
        return static_cast<Spot>(i * 64 + unsigned(std::countr_zero(words_[i])));
    }
    Spot take_first() {
        const Spot spot = first();
        words_[word_of(spot)] &= words_[word_of(spot)] - 1;
        return spot;
    }

    friend SpotSet operator|(const SpotSet& one, const SpotSet& other) {
        return combine(one, other, [](Word a, Word b) { return a | b; });
    }
    friend SpotSet operator&(const SpotSet& one, const SpotSet& other) {
        return combine(one, other, [](Word a, Word b) { return a & b; });
    }
    friend SpotSet operator-(const SpotSet& one, const SpotSet& other) {
        return combine(one, other, [](Word a, Word b) { return a & ~b; });
    }
    SpotSet& operator|=(const SpotSet& other) { return *this = *this | other; }
    SpotSet& operator-=(const SpotSet& other) { return *this = *this - other; }
    friend bool operator==(const SpotSet& one, const SpotSet& other) {
        Word differences = 0;
#pragma GCC unroll 4
        for (std::size_t i = 0; i < word_count; ++i) differences |= one.words_[i] ^ other.words_[i];
        return differences == 0;
    }

private:
    using Word = std::uint64_t;
    static constexpr std::size_t word_count = Side * Side / 64;

    // `no_spot` has no bit.
    static std::size_t word_of(Spot spot) { return std::size_t(spot) / 64 % word_count; }
    static Word bit_of(Spot spot) { return Word{spot != no_spot} << unsigned(spot) % 64; }

    template <class Operation>
    static SpotSet combine(SpotSet one, const SpotSet& other, Operation operation) {
#pragma GCC unroll 4
        for (std::size_t i = 0; i < word_count; ++i)
            one.words_[i] = operation(one.words_[i], other.words_[i]);
        return one;
    }

    std::array<Word, word_count> words_{};
};

/// The spots that each mover may be on.
template <class Spots>
using Choices = std::array<Spots, Spots::most_movers>;

/// What an action depends on, and what it changes.
template <class Spots>
struct Access {
    Spots read;
    Spots written;
    Slots sought = 0;
    Slots changed = 0;

    /// False only if it does the same whether or not the other came first.
    bool depends_on(const Access& other) const {
        return read.overlaps(other.written) | ((sought & other.changed) != 0);
    }
    Access& operator|=(const Access& other) {
        return *this = {read | other.read, written | other.written, sought | other.sought,
                        changed | other.changed};
    }
};

}  // namespace sortie::grid::search
