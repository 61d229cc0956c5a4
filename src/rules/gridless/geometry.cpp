#include "rules/gridless/geometry.hpp"

#include <bit>

namespace sortie::gridless {
namespace {

__extension__ using Wide = __int128;

Wide squared(Wide value) { return value * value; }

Wide squared_distance(Point from, Point to) {
    return squared(to.x - from.x) + squared(to.y - from.y);
}

/// The square root, rounded down, found one bit at a time.
Length floor_root(Wide value) {
    const int width =
        static_cast<int>(std::bit_width(static_cast<std::uint64_t>(value >> 32U))) + 32;
    Length root = 0;
    for (Length bit = Length{1} << (width / 2); bit > 0; bit /= 2) {
        if (squared(root + bit) <= value) root += bit;
    }
    return root;
}

/// The sign of sqrt(`a`) - (sqrt(`b`) + `gap`), for a gap of 0 or more.
int compare_roots(Wide a, Wide b, Wide gap) {
    // Squaring both sides leaves `excess` against 2 * gap * sqrt(b), and once more removes the
    // root.
    const Wide excess = a - b - squared(gap);
    if (excess < 0) return -1;
    const Wide difference = squared(excess) - 4 * squared(gap) * b;
    return (difference > 0 ? 1 : 0) - (difference < 0 ? 1 : 0);
}

}  // namespace

bool within(Point from, Point to, Length limit) {
    return squared_distance(from, to) <= squared(limit);
}

bool is_closer(Point from, Point first, Point second) {
    return squared_distance(from, first) < squared_distance(from, second);
}

bool edge_is_closer(Point from, const Circle& first, const Circle& second) {
    const Wide to_first = squared_distance(from, first.centre);
    const Wide to_second = squared_distance(from, second.centre);
    const Wide gap = first.radius - second.radius;
    return gap >= 0 ? compare_roots(to_first, to_second, gap) < 0
                    : compare_roots(to_second, to_first, -gap) > 0;
}

Length distance(Point from, Point to) {
    const Wide square = squared_distance(from, to);
    const Length root = floor_root(square);
    return squared(root) == square ? root : root + 1;
}

Point advance(Point from, Point goal, Length length) {
    if (within(from, goal, length)) return goal;
    const Wide whole = squared_distance(from, goal);
    const auto share = [&](Length offset) {
        const Length size = floor_root(squared(length) * squared(offset) / whole);
        return offset < 0 ? -size : size;
    };
    return {from.x + share(goal.x - from.x), from.y + share(goal.y - from.y)};
}

}  // namespace sortie::gridless
