#pragma once

#include <cstdint>

namespace sortie::gridless {

/// Whole micrometres. Lengths are compared squared, so no boundary depends on a rounded root.
using Length = std::int64_t;

constexpr Length metre = 1'000'000;
constexpr Length max_arena_side = 1'000 * metre;
constexpr Length max_length = 10'000 * metre;

/// x runs right and y down.
struct Point {
    Length x = 0;
    Length y = 0;

    friend constexpr bool operator==(Point, Point) = default;
};

struct Circle {
    Point centre;
    Length radius = 0;
};

// All of these are exact for points within three arena sides of the origin, and `edge_is_closer`
// for points in an arena.

/// Includes the boundary.
bool within(Point from, Point to, Length limit);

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

}  // namespace sortie::gridless
