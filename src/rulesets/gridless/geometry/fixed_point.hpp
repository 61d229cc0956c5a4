#pragma once

#include <cstdint>
#include <optional>

#include "rulesets/gridless/geometry/shape.hpp"

// A path that bends round a circle leaves the lattice of micrometres, and its length is seldom
// rational. It is worked out in nanometres, with fixed-point directions and angles.

namespace sortie::gridless {

using Nano = std::int64_t;
using FinePoint = Point;  ///< In nanometres.

constexpr Nano nano_per_micro = 1'000;

constexpr Nano refined(Length length) { return length * nano_per_micro; }
constexpr FinePoint refined(Point point) { return point * nano_per_micro; }
Shape refined(Shape shape);
constexpr Length rounded_up(Nano length) { return (length + nano_per_micro - 1) / nano_per_micro; }
Point nearest_point(FinePoint point);

/// In radians, times 2^58. It grows clockwise on the screen, from the x axis.
using Angle = std::int64_t;
constexpr unsigned angle_bits = 58;
constexpr Angle quarter_turn = 452'751'216'129'820'177;
constexpr Angle half_turn = 2 * quarter_turn;
constexpr Angle full_turn = 4 * quarter_turn;

/// From 0 up to a full turn.
constexpr Angle wrapped(Angle angle) {
    while (angle < 0) angle += full_turn;
    while (angle >= full_turn) angle -= full_turn;
    return angle;
}

/// Of a vector at any scale, from 0 up to a full turn.
Angle angle_of(Point way);

/// Rounded up.
constexpr Nano arc_length(Nano radius, Angle turn) {
    const Wide exact = Wide{radius < 0 ? -radius : radius} * turn;
    return static_cast<Nano>((exact + (Wide{1} << angle_bits) - 1) >> angle_bits);
}
/// The turn that an arc makes, up to a full one.
Angle arc_turn(Nano radius, Nano length);

/// A direction, as a vector of length 2^60.
struct Direction {
    static constexpr unsigned bits = 60;

    Point unit{Length{1} << bits, 0};

    static Direction at(Angle angle);
    Angle angle() const { return angle_of(unit); }

    // All rounded to nearest.
    Nano ahead(FinePoint offset) const { return scaled(dot(unit, offset)); }
    /// Positive to the right.
    Nano aside(FinePoint offset) const { return scaled(cross(unit, offset)); }
    FinePoint times(Nano length) const {
        return {scaled(Wide{unit.x} * length), scaled(Wide{unit.y} * length)};
    }

private:
    static constexpr Nano scaled(Wide product) {
        return static_cast<Nano>((product + (Wide{1} << (bits - 1))) >> bits);
    }
};

/// A circle that a path goes round. Its radius is positive if it is on the path's right.
struct Pivot {
    FinePoint centre;
    Nano radius = 0;

    /// Where a path with this heading touches it.
    FinePoint touched(const Direction& heading) const {
        return centre - across(heading.times(radius));
    }
};

struct Tangent {
    Direction heading;
    Nano length = 0;  ///< Rounded up.
};

/// The straight way from one pivot to the next. Nothing if they share a centre, or if there is none
/// and they overlap by more than `slack`.
std::optional<Tangent> tangent(const Pivot& from, const Pivot& to, Nano slack = 0);

/// A straight line between two points that are not the same.
struct Segment {
    FinePoint from;
    Direction heading;
    Nano length = 0;

    static Segment between(FinePoint from, FinePoint to);
    FinePoint at(Nano distance) const { return from + heading.times(distance); }
};

/// The directions from a circle's centre in which it meets something else.
struct Crossings {
    std::optional<Angle> first;
    std::optional<Angle> second;
};
Crossings crossings(const Circle& circle, const Segment& segment);
Crossings crossings(const Circle& circle, const Circle& other);

}  // namespace sortie::gridless
