#pragma once

#include <cstdint>

namespace sortie::gridless {

/// Whole micrometres. Lengths are compared squared, so no boundary depends on a rounded root.
using Length = std::int64_t;
/// Holds a product of lengths.
__extension__ using Wide = __int128;

constexpr Length metre = 1'000'000;
constexpr Length max_arena_side = 1'000 * metre;
constexpr Length max_length = 10'000 * metre;

/// x runs right and y down.
struct Point {
    Length x = 0;
    Length y = 0;

    friend constexpr bool operator==(Point, Point) = default;
    friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Point operator*(Point a, Length by) { return {a.x * by, a.y * by}; }
};

constexpr Wide squared(Wide value) { return value * value; }
constexpr Wide dot(Point a, Point b) { return Wide{a.x} * b.x + Wide{a.y} * b.y; }
/// Positive if `b` is clockwise of `a`, as the screen shows them.
constexpr Wide cross(Point a, Point b) { return Wide{a.x} * b.y - Wide{a.y} * b.x; }
constexpr Wide squared_distance(Point from, Point to) { return dot(to - from, to - from); }
constexpr int sign(Wide value) { return (value > 0 ? 1 : 0) - (value < 0 ? 1 : 0); }
constexpr Point midpoint(Point a, Point b) { return {(a.x + b.x) / 2, (a.y + b.y) / 2}; }
/// Turned a quarter clockwise.
constexpr Point across(Point way) { return {-way.y, way.x}; }

// Square roots of 0 up to 2^126.
Length floor_root(Wide value);
Length ceiling_root(Wide value);
/// Quicker. It is never too high, and at most a thousandth too low.
Length rough_root(Wide value);

struct Circle {
    Point centre;
    Length radius = 0;

    friend constexpr bool operator==(const Circle&, const Circle&) = default;
};

// All of these are exact for points within three arena sides of the origin, and `edge_is_closer`
// for points in an arena.

/// Includes the boundary.
constexpr bool within(Point from, Point to, Length limit) {
    return squared_distance(from, to) <= squared(limit);
}

inline bool contains(const Circle& circle, Point point) {
    return within(circle.centre, point, circle.radius);
}

/// Whether `first` is strictly closer to `from` than `second` is.
bool is_closer(Point from, Point first, Point second);

/// Whether the edge of `first` is strictly closer than that of `second`, from outside both.
bool edge_is_closer(Point from, const Circle& first, const Circle& second);

/// Rounded up, so that a length that exceeds a limit never reads as equal to it.
Length distance(Point from, Point to);

/// The point `length` along the way to `goal`, rounded toward `from` on each axis; or `goal` itself
/// if that is no farther.
Point advance(Point from, Point goal, Length length);

/// The point `length` from `from` in the direction of `way`, rounded toward `from` on each axis.
/// With no direction, it is `from`.
Point along(Point from, Point way, Length length);

}  // namespace sortie::gridless
