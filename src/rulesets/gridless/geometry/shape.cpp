#include "rulesets/gridless/geometry/shape.hpp"

#include <algorithm>

namespace sortie::gridless {
namespace {

bool is_on_segment(Point a, Point b, Point point) { return compare_distance(a, b, point, 0) == 0; }

bool segments_meet(Point a, Point b, Point c, Point d) {
    if (sign(cross(b - a, c - a)) * sign(cross(b - a, d - a)) < 0 &&
        sign(cross(d - c, a - c)) * sign(cross(d - c, b - c)) < 0)
        return true;
    return is_on_segment(a, b, c) || is_on_segment(a, b, d) || is_on_segment(c, d, a) ||
           is_on_segment(c, d, b);
}

/// Whether the way from `a` through `b` to `c` stands still or turns right round.
bool doubles_back(Point a, Point b, Point c) {
    return cross(b - a, c - b) == 0 && dot(b - a, c - b) <= 0;
}

Point nearest_on_segment(Point a, Point b, Point point) {
    const Wide whole = squared_distance(a, b);
    const Wide part = std::clamp<Wide>(dot(b - a, point - a), 0, whole);
    return a + Point{static_cast<Length>((b.x - a.x) * part / whole),
                     static_cast<Length>((b.y - a.y) * part / whole)};
}

}  // namespace

Bounds Bounds::of(Point a, Point b) {
    return {{std::min(a.x, b.x), std::min(a.y, b.y)}, {std::max(a.x, b.x), std::max(a.y, b.y)}};
}

Bounds Bounds::of_polygon(const Shape& shape) {
    Bounds bounds{shape.corners.front(), shape.corners.front()};
    for (const Point corner : shape.corners)
        bounds = {of(bounds.least, corner).least, of(bounds.most, corner).most};
    return bounds;
}

bool is_inside(const Shape& shape, Point point) {
    if (shape.is_round())
        return squared_distance(shape.circle.centre, point) < squared(shape.circle.radius);
    bool inside = false;
    for (std::size_t i = 0; i < shape.corners.size(); ++i) {
        const auto [a, b] = shape.side(i);
        const Wide side = cross(b - a, point - a);
        if (side == 0 && dot(a - point, b - point) <= 0) return false;
        if ((a.y > point.y) != (b.y > point.y) && (side > 0) == (b.y > a.y)) inside = !inside;
    }
    return inside;
}

int compare_distance(Point a, Point b, Point point, Length limit) {
    const Wide whole = squared_distance(a, b);
    const Wide part = dot(b - a, point - a);
    if (part <= 0 || part >= whole)
        return sign(squared_distance(part <= 0 ? a : b, point) - squared(limit));
    return sign(squared(cross(b - a, point - a)) - squared(limit) * whole);
}

int compare_distance(const Shape& shape, Point point, Length limit) {
    if (shape.is_round()) {
        return sign(squared_distance(shape.circle.centre, point) -
                    squared(shape.circle.radius + limit));
    }
    if (!Bounds::of(shape).grown(limit).meets({point, point})) return 1;
    if (is_inside(shape, point)) return -1;
    int least = 1;
    for (std::size_t i = 0; i < shape.corners.size(); ++i) {
        const auto [a, b] = shape.side(i);
        least = std::min(least, compare_distance(a, b, point, limit));
    }
    return least;
}

Point pushed_out(const Shape& shape, const Circle& body, Point preferred_way) {
    Circle from = shape.circle;
    Point way = body.centre == from.centre ? preferred_way : body.centre - from.centre;
    for (std::size_t i = 0; i < shape.corners.size(); ++i) {
        const auto [a, b] = shape.side(i);
        const Point foot = nearest_on_segment(a, b, body.centre);
        if (i > 0 && !is_closer(body.centre, foot, from.centre)) continue;
        from = {foot, 0};
        way = across(is_clockwise(shape) ? a - b : b - a);
        if ((foot == a || foot == b) && foot != body.centre)
            way = is_inside(shape, body.centre) ? foot - body.centre : body.centre - foot;
    }
    const Point touching = along(from.centre, way, from.radius + body.radius);
    if (!overlaps(shape, {touching, body.radius})) return touching;
    constexpr Length lost_to_rounding = 3;
    return along(from.centre, way, from.radius + body.radius + lost_to_rounding);
}

bool is_clockwise(const Shape& polygon) {
    Wide twice_area = 0;
    for (std::size_t i = 0; i < polygon.corners.size(); ++i) {
        const auto [a, b] = polygon.side(i);
        twice_area += cross(a, b);
    }
    return twice_area > 0;
}

std::optional<std::pair<std::size_t, std::size_t>> sides_that_meet(const Shape& polygon) {
    const std::size_t count = polygon.corners.size();
    for (std::size_t i = 0; i < count; ++i) {
        const auto [a, b] = polygon.side(i);
        const std::size_t next = (i + 1) % count;
        if (doubles_back(a, b, polygon.side(next).second)) return std::pair(i, next);
    }
    for (std::size_t i = 0; i < count; ++i) {
        const auto [a, b] = polygon.side(i);
        for (std::size_t j = i + 2; j < (i == 0 ? count - 1 : count); ++j) {
            const auto [c, d] = polygon.side(j);
            if (segments_meet(a, b, c, d)) return std::pair(i, j);
        }
    }
    return std::nullopt;
}

}  // namespace sortie::gridless
