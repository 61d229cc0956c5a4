#include "rulesets/gridless/geometry/sweep.hpp"

#include <algorithm>

#include "base/fixed_vector.hpp"

namespace sortie::gridless {
namespace {

/// Twice the quotient's floor, plus one if there is a remainder, so that it compares with any even
/// number as the exact value would.
Wide doubled_quotient(Wide dividend, Wide divisor) {
    const Wide quotient = dividend / divisor;
    return 2 * quotient + Wide{sign(dividend - quotient * divisor)} * sign(divisor);
}

}  // namespace

Sweep::Sweep(Point from, Point to)
    : from_(from),
      way_(to - from),
      length_squared_(dot(way_, way_)),
      bounds_(Bounds::of(from, to)) {}

Point Sweep::point_at(Mark mark) const {
    const auto share = [&](Length offset) {
        return static_cast<Length>(offset * ((mark + 1) / 2) / length_squared_);
    };
    return from_ + Point{share(way_.x), share(way_.y)};
}

void Sweep::block(const Span& span, std::optional<Span>& earliest) const {
    if (span.first > span.last || span.last <= 0 || span.first >= 2 * length_squared_) return;
    const Mark first = std::max<Mark>(span.first, 0);
    if (!earliest || first < earliest->first) earliest = {first, span.last, span.piece};
}

std::optional<Sweep::Mark> Sweep::entry(const Circle& circle) const {
    if (compare_distance(from_, from_ + way_, circle.centre, circle.radius) >= 0)
        return std::nullopt;
    const Wide depth =
        squared(circle.radius) * length_squared_ - squared(cross(way_, circle.centre - from_));
    return mark_of(circle.centre) - 2 * Wide{ceiling_root(depth)};
}

void Sweep::meet(const Circle& circle, Length radius, std::optional<PieceId> piece) {
    const Circle grown{circle.centre, circle.radius + radius};
    if (grown.radius == 0 || !bounds_.grown(grown.radius).meets({grown.centre, grown.centre}))
        return;
    if (const auto mark = entry(grown))
        return block({*mark, 2 * length_squared_, piece}, earliest_);
    const Wide side = cross(way_, circle.centre - from_);
    if (radius == 0 && squared(side) == squared(grown.radius) * length_squared_) {
        const Mark mark = mark_of(circle.centre);
        touches_[side > 0 ? 1 : 0].push_back({mark, mark, piece});
    }
}

void Sweep::meet_near(const Shape& shape, Length radius) {
    if (shape.is_round()) return meet(shape.circle, radius);
    if (length_squared_ == 0) return;
    if (radius == 0) return meet_outline(shape);
    for (std::size_t i = 0; i < shape.corners.size(); ++i) {
        const auto [a, b] = shape.side(i);
        meet(Circle{a, 0}, radius);
        meet_side(a, b, radius);
    }
}

/// The flat of a side. Its ends are met as circles.
void Sweep::meet_side(Point a, Point b, Length radius) {
    if (!bounds_.grown(radius).meets(Bounds::of(a, b))) return;
    const Point to = from_ + way_;
    const int side = sign(cross(b - a, from_ - a));
    const Wide before = side * cross(b - a, from_ - a);
    const Wide after = side * cross(b - a, to - a);
    if (after >= before) return;
    const bool meets_an_end = entry({a, radius}) || entry({b, radius});
    const bool crosses = after < 0 && sign(cross(way_, a - from_)) != sign(cross(way_, b - from_));
    if (!meets_an_end && !crosses && compare_distance(a, b, to, radius) >= 0) return;

    const Wide touching = ceiling_root(squared(radius) * squared_distance(a, b));
    const Mark mark =
        doubled_quotient(std::max<Wide>(before - touching, 0) * length_squared_, before - after);
    if (mark >= 2 * length_squared_) return;
    const Point at = point_at(mark);
    if (!meets_an_end || (dot(b - a, at - a) >= 0 && dot(a - b, at - b) >= 0))
        block({mark, 2 * length_squared_}, earliest_);
}

void Sweep::meet_outline(const Shape& polygon) {
    const bool grazes = std::any_of(polygon.corners.begin(), polygon.corners.end(),
                                    [&](Point at) { return cross(way_, at - from_) == 0; });
    for (std::size_t hand = 0; hand < (grazes ? 2U : 1U); ++hand) {
        const int facing = hand == 0 ? -1 : 1;
        FixedVector<Mark, max_corners> marks;
        for (std::size_t i = 0; i < polygon.corners.size(); ++i) {
            const auto [a, b] = polygon.side(i);
            const Wide off_a = cross(way_, a - from_);
            const Wide off_b = cross(way_, b - from_);
            if ((facing * off_a > 0) == (facing * off_b > 0)) continue;
            marks.push_back(doubled_quotient(
                dot(way_, a - from_) * off_b - dot(way_, b - from_) * off_a, off_b - off_a));
        }
        std::sort(marks.begin(), marks.end());
        for (std::size_t i = 0; i < marks.size(); i += 2) {
            if (grazes) {
                touches_[hand].push_back({marks[i], marks[i + 1]});
            } else {
                block({marks[i], marks[i + 1]}, earliest_);
            }
        }
    }
}

void Sweep::meet_edges(Point arena, Length radius) {
    const auto meet_edge = [&](Point inward, Wide space) {
        const Wide closing = -dot(inward, way_);
        if (closing > space)
            block({doubled_quotient(space * length_squared_, closing), 2 * length_squared_},
                  earliest_);
        if (radius == 0 && space == 0 && closing == 0)
            touches_[cross(way_, inward) > 0 ? 0 : 1].push_back({0, 2 * length_squared_});
    };
    meet_edge({1, 0}, from_.x - radius);
    meet_edge({0, 1}, from_.y - radius);
    meet_edge({-1, 0}, arena.x - radius - from_.x);
    meet_edge({0, -1}, arena.y - radius - from_.y);
}

std::optional<Sweep::Stop> Sweep::stop() const {
    std::optional<Span> earliest = earliest_;
    for (const Span& left : touches_[0]) {
        for (const Span& right : touches_[1]) {
            block({std::max(left.first, right.first), std::min(left.last, right.last),
                   left.piece ? left.piece : right.piece},
                  earliest);
        }
    }
    if (!earliest) return std::nullopt;
    return Stop{point_at(earliest->first), earliest->piece, earliest->first};
}

}  // namespace sortie::gridless
