#pragma once

#include <array>
#include <optional>
#include <vector>

#include "base/id.hpp"
#include "rulesets/gridless/geometry/shape.hpp"

namespace sortie::gridless {

/// A body or a line of sight that goes straight from one point to another, and what stops it first.
/// Whether it is stopped is exact, and the same in both directions. Touching stops nothing, except
/// that a body of radius 0 cannot pass where it is touched from both sides at once: at a joint.
/// The segment is at most 3,500 m long.
class Sweep {
public:
    struct Stop {
        Point at;                      ///< Of the centre, rounded toward the start on each axis.
        std::optional<PieceId> piece;  ///< What it ran into, if that was a piece.
        Wide order = 0;                ///< Less for an earlier stop on the same segment.
    };

    Sweep(Point from, Point to);

    /// `radius` is that of the body, which must not overlap the shape at the start.
    void meet(const Shape& shape, Length radius) {
        if (bounds_.grown(radius).meets(Bounds::of(shape))) meet_near(shape, radius);
    }
    void meet(const Circle& circle, Length radius, std::optional<PieceId> piece = std::nullopt);
    void meet_edges(Point arena, Length radius);

    std::optional<Stop> stop() const;

private:
    /// A place on the line: twice its dot product with the way, made odd if that was rounded.
    using Mark = Wide;

    struct Span {
        Mark first = 0;
        Mark last = 0;
        std::optional<PieceId> piece = std::nullopt;
    };

    Mark mark_of(Point point) const { return 2 * dot(way_, point - from_); }
    Point point_at(Mark mark) const;
    std::optional<Mark> entry(const Circle& circle) const;
    void meet_near(const Shape& shape, Length radius);
    void meet_side(Point a, Point b, Length radius);
    void meet_outline(const Shape& polygon);
    void block(const Span& span, std::optional<Span>& earliest) const;

    Point from_;
    Point way_;
    Wide length_squared_;
    Bounds bounds_;
    std::optional<Span> earliest_;
    /// Where the line would be blocked if it were moved a hair to its left, and to its right.
    std::array<std::vector<Span>, 2> touches_;
};

}  // namespace sortie::gridless
