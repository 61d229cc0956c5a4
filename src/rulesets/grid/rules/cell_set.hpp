#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

#include "rulesets/grid/rules/cell.hpp"

namespace sortie::grid {

/// Cells of the largest board, one bit each. A cell beyond that board is never a member.
class CellSet {
public:
    CellSet() = default;
    explicit CellSet(Cell only) { insert(only); }
    explicit CellSet(Body body) { set(body, true); }

    /// The cells of a board of this size.
    static CellSet rectangle(int width, int height) {
        const Word rows = ((Word{1} << static_cast<unsigned>(width)) - 1) * west_column;
        CellSet set;
        for (std::size_t i = 0; i < word_count; ++i) {
            const int bits = height * max_board_side - static_cast<int>(i * word_bits);
            if (bits <= 0) break;
            set.words_[i] = rows & (~Word{0} >> (word_bits - std::min(word_bits, unsigned(bits))));
        }
        return set;
    }
    static CellSet everything() { return rectangle(max_board_side, max_board_side); }

    bool contains(Cell cell) const { return cell.is_on_largest_board() && bit_at(cell) != 0; }
    /// 1 or 0, for a cell that is known to be on the largest board. It takes no branch.
    unsigned bit_at(Cell cell) const {
        return (words_[cell.index() / word_bits] >> cell.index() % word_bits) & 1U;
    }
    /// As `set`, in the same way.
    void set_bit_at(Cell cell, bool is_member) {
        Word& word = words_[cell.index() / word_bits];
        word = (word & ~bit(cell)) | Word{is_member} << cell.index() % word_bits;
    }
    bool touches(Body body) const {
        return body.size == 1 ? contains(body.at) : count_in(body) > 0;
    }
    bool covers(Body body) const {
        return body.size == 1 ? contains(body.at) : count_in(body) == body.size * body.size;
    }
    void insert(Cell cell) {
        if (cell.is_on_largest_board()) words_[cell.index() / word_bits] |= bit(cell);
    }
    void erase(Cell cell) {
        if (cell.is_on_largest_board()) words_[cell.index() / word_bits] &= ~bit(cell);
    }

    void set(Cell cell, bool is_member) { is_member ? insert(cell) : erase(cell); }
    void set(Body body, bool is_member) {
        body.size == 1 ? set(body.at, is_member) : set_all(body, is_member);
    }

    int size() const {
        int count = 0;
        for (const Word word : words_) count += std::popcount(word);
        return count;
    }
    /// For hashing.
    const std::array<std::uint64_t, max_cells / 64>& words() const { return words_; }

    bool empty() const { return (words_[0] | words_[1] | words_[2] | words_[3]) == 0; }

    bool overlaps(const CellSet& other) const { return !(*this & other).empty(); }

    /// Row by row, of a set that is not empty.
    Cell first() const {
        std::size_t i = 0;
        while (words_[i] == 0) ++i;
        return lowest_cell(i, words_[i]);
    }
    Cell take_first() {
        const Cell cell = first();
        erase(cell);
        return cell;
    }

    /// Row by row from the top left.
    template <class Visitor>
    void for_each(Visitor visit) const {
        for (std::size_t i = 0; i < word_count; ++i) {
            for (Word rest = words_[i]; rest != 0; rest &= rest - 1) visit(lowest_cell(i, rest));
        }
    }

    /// These cells and all that are one step from them.
    CellSet with_neighbours() const {
        constexpr unsigned row = max_board_side;
        constexpr Word east_column = west_column << (row - 1);
        CellSet grown;
        for (std::size_t i = 0; i < word_count; ++i) {
            const Word word = words_[i];
            grown.words_[i] = word | (word & ~east_column) << 1U | (word & ~west_column) >> 1U |
                              word << row | word >> row |
                              (i > 0 ? words_[i - 1] >> (word_bits - row) : 0) |
                              (i + 1 < word_count ? words_[i + 1] << (word_bits - row) : 0);
        }
        return grown;
    }

    friend CellSet operator|(const CellSet& left, const CellSet& right) {
        return combine(left, right, [](Word a, Word b) { return a | b; });
    }
    friend CellSet operator&(const CellSet& left, const CellSet& right) {
        return combine(left, right, [](Word a, Word b) { return a & b; });
    }
    friend CellSet operator-(const CellSet& left, const CellSet& right) {
        return combine(left, right, [](Word a, Word b) { return a & ~b; });
    }
    CellSet& operator|=(const CellSet& other) { return *this = *this | other; }
    CellSet& operator-=(const CellSet& other) { return *this = *this - other; }

    friend bool operator==(const CellSet& left, const CellSet& right) {
        return combine(left, right, [](Word a, Word b) { return a ^ b; }).empty();
    }

private:
    using Word = std::uint64_t;
    static constexpr unsigned word_bits = 64;
    static constexpr std::size_t word_count = max_cells / word_bits;
    static constexpr Word west_column = 0x0001'0001'0001'0001U;

    // Big pieces are rare, and inline code for them would slow every other.
    [[gnu::noinline]] int count_in(Body body) const;
    [[gnu::noinline]] void set_all(Body body, bool is_member);

    static Word bit(Cell cell) { return Word{1} << (cell.index() % word_bits); }
    static Cell lowest_cell(std::size_t word_index, Word word) {
        return Cell::at_index(word_index * word_bits + unsigned(std::countr_zero(word)));
    }

    template <class Operation>
    static CellSet combine(const CellSet& left, const CellSet& right, Operation operation) {
        CellSet result;
        result.words_ = {
            operation(left.words_[0], right.words_[0]), operation(left.words_[1], right.words_[1]),
            operation(left.words_[2], right.words_[2]), operation(left.words_[3], right.words_[3])};
        return result;
    }

    std::array<Word, word_count> words_{};
};

}  // namespace sortie::grid
