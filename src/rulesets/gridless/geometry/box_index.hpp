#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <vector>

#include "rulesets/gridless/geometry/shape.hpp"

namespace sortie::gridless {

/// Finds the few of many boxes that may meet another. It cuts an area into columns and rows, and
/// each of those knows which boxes have begun by there, and which are yet to end.
class BoxIndex {
public:
    /// Boxes may lie outside the area too, but are then found less precisely.
    explicit BoxIndex(const Bounds& area);

    /// Boxes are numbered from 0, in the order that they are added.
    void add(const Bounds& box);

    /// Whether `matches(number)` holds for one of those that may meet the box. They come in order.
    template <class Predicate>
    bool any_near(const Bounds& box, Predicate matches) const {
        const Span span = span_of(box);
        for (std::size_t block = 0; block < blocks_.size(); ++block) {
            for (Word rest = blocks_[block].columns.between(span.west, span.east) &
                             blocks_[block].rows.between(span.north, span.south);
                 rest != 0; rest &= rest - 1) {
                if (matches(block * word_bits + static_cast<std::size_t>(std::countr_zero(rest))))
                    return true;
            }
        }
        return false;
    }
    template <class Visitor>
    void for_each_near(const Bounds& box, Visitor visit) const {
        any_near(box, [&](std::size_t number) {
            visit(number);
            return false;
        });
    }

private:
    using Word = std::uint64_t;
    static constexpr std::size_t word_bits = 64;
    static constexpr std::size_t strips = 16;

    /// Along one axis, with a bit for each of 64 boxes.
    struct Strips {
        std::array<Word, strips> begun{};
        std::array<Word, strips> unended{};

        void add(Word bit, std::size_t first, std::size_t last);
        Word between(std::size_t first, std::size_t last) const {
            return begun[last] & unended[first];
        }
    };
    struct Block {
        Strips columns;
        Strips rows;
    };
    struct Span {
        std::size_t west, east, north, south;
    };

    Span span_of(const Bounds& box) const {
        const auto strip = [&](Length offset) {
            return static_cast<std::size_t>(
                std::clamp<Length>(offset >> strip_bits_, 0, strips - 1));
        };
        return {strip(box.least.x - corner_.x), strip(box.most.x - corner_.x),
                strip(box.least.y - corner_.y), strip(box.most.y - corner_.y)};
    }

    Point corner_;
    int strip_bits_;
    std::size_t count_ = 0;
    std::vector<Block> blocks_;
};

}  // namespace sortie::gridless
