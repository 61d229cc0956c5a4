#pragma once

#include <cstddef>
#include <optional>
#include <utility>
#include <vector>

#include "rulesets/gridless/geometry/geometry.hpp"

namespace sortie::gridless {

constexpr std::size_t max_corners = 64;

/// A circle, or a polygon whose sides do not cross. Every test on it is exact.
struct Shape {
    Circle circle;               ///< If it has no corners.
    std::vector<Point> corners;  ///< In order, either way round.

    bool is_round() const { return corners.empty(); }
    /// The side from a corner to the next.
    std::pair<Point, Point> side(std::size_t index) const {
        return {corners[index], corners[index + 1 < corners.size() ? index + 1 : 0]};
    }
};

/// An upright rectangle that holds something, for passing over what is far away.
struct Bounds {
    Point least;
    Point most;

    static Bounds of(Point a, Point b);
    static Bounds of(const Shape& shape) {
        const auto& [centre, radius] = shape.circle;
        return shape.is_round() ? Bounds{centre, centre}.grown(radius) : of_polygon(shape);
    }
    static Bounds of_polygon(const Shape& shape);
    Bounds grown(Length by) const { return {least - Point{by, by}, most + Point{by, by}}; }
    bool meets(const Bounds& other) const {
        return least.x <= other.most.x && other.least.x <= most.x && least.y <= other.most.y &&
               other.least.y <= most.y;
    }
};

/// The outline is not inside.
bool is_inside(const Shape& shape, Point point);

/// The sign of the point's distance from the segment, less `limit`.
int compare_distance(Point a, Point b, Point point, Length limit);
/// The same from a shape, and negative for any point inside it.
int compare_distance(const Shape& shape, Point point, Length limit);

/// Touching is not overlapping.
inline bool overlaps(const Shape& shape, const Circle& body) {
    return compare_distance(shape, body.centre, body.radius) < 0;
}

/// The place nearest to a body that overlaps the shape, at which it would only touch. It is
/// rounded, and may still overlap another side.
Point pushed_out(const Shape& shape, const Circle& body, Point preferred_way);

/// Whether the corners run clockwise on the screen.
bool is_clockwise(const Shape& polygon);

/// Two sides that cross, touch or double back, each by the index of its first corner.
std::optional<std::pair<std::size_t, std::size_t>> sides_that_meet(const Shape& polygon);

}  // namespace sortie::gridless
