#include "rulesets/gridless/geometry/geometry.hpp"

#include <algorithm>
#include <array>
#include <bit>

namespace sortie::gridless {
namespace {

/// Sixteen times the root of each byte's successor, rounded up: a first guess that is never low.
constexpr auto first_guesses = [] {
    std::array<std::uint16_t, 256> roots{};
    std::uint16_t root = 0;
    for (std::size_t i = 0; i < roots.size(); ++i) {
        while (std::size_t{root} * root < (i + 1) * 256) ++root;
        roots[i] = root;
    }
    return roots;
}();

int width_of(std::uint64_t value) { return 64 - std::countl_zero(value); }

/// Newton's method, for a value below 2^62. Each step doubles the seven bits of the guess.
std::uint64_t small_root(std::uint64_t value) {
    if (value == 0) return 0;
    const int half = std::max(width_of(value) - 7, 0) / 2;
    const auto top = static_cast<std::size_t>(value >> (2 * half));
    std::uint64_t root = (std::uint64_t{first_guesses[top]} << half) / 16 + 1;
    root = (root + value / root) / 2;
    root = (root + value / root) / 2;
    while (root * root > value) --root;
    return root;
}

/// The sign of sqrt(`a`) - (sqrt(`b`) + `gap`), for a gap of 0 or more.
int compare_roots(Wide a, Wide b, Wide gap) {
    // Squaring leaves `excess` against 2 * gap * sqrt(b). Squaring again removes the root.
    const Wide excess = a - b - squared(gap);
    if (excess < 0) return -1;
    return sign(squared(excess) - 4 * squared(gap) * b);
}

}  // namespace

Length floor_root(Wide value) {
    const int half = (width_of(static_cast<std::uint64_t>(value >> 62U)) + 1) / 2;
    const auto top = static_cast<std::uint64_t>(value >> (2 * half));
    if (half == 0) return static_cast<Length>(small_root(top));
    Wide root = Wide{small_root(top) + 1} << half;
    root = (root + value / root) / 2;
    while (squared(root) > value) --root;
    return static_cast<Length>(root);
}

Length ceiling_root(Wide value) {
    const Length root = floor_root(value);
    return squared(root) == value ? root : root + 1;
}

Length rough_root(Wide value) {
    const auto high = static_cast<std::uint64_t>(value >> 64U);
    const int width = high != 0 ? 64 + width_of(high) : width_of(static_cast<std::uint64_t>(value));
    if (width < 32) return floor_root(value);
    const int half = (width - 30) / 2;
    const auto top = static_cast<std::uint32_t>(value >> (2 * half));
    const std::uint32_t guess = std::uint32_t{first_guesses[top >> 24U]} << 8U;
    return Length{top / ((guess + top / guess) / 2 + 1)} << half;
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

Length distance(Point from, Point to) { return ceiling_root(squared_distance(from, to)); }

Point advance(Point from, Point goal, Length length) {
    return within(from, goal, length) ? goal : along(from, goal - from, length);
}

Point along(Point from, Point way, Length length) {
    const Wide whole = dot(way, way);
    if (whole == 0) return from;
    const auto share = [&](Length offset) {
        const Length size = floor_root(squared(length) * squared(offset) / whole);
        return offset < 0 ? -size : size;
    };
    return {from.x + share(way.x), from.y + share(way.y)};
}

}  // namespace sortie::gridless
