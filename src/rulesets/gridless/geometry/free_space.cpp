#include "rulesets/gridless/geometry/free_space.hpp"

#include <algorithm>
#include <cstdlib>

namespace sortie::gridless {
namespace {

Nano grown_by(Length radius) {
    return radius > 0 ? refined(radius) - FreeSpace::give : FreeSpace::skin;
}

bool is_near(const Segment& side, FinePoint point, Nano reach) {
    const Nano ahead = side.heading.ahead(point - side.from);
    return squared(ahead - std::clamp<Nano>(ahead, 0, side.length)) +
               squared(side.heading.aside(point - side.from)) <
           squared(reach);
}

/// The part of a segment that is left as it is cut to one band after another.
class Remainder {
public:
    explicit Remainder(Nano length) : length_(length), last_(length) {}

    /// Keeps where a value, which runs evenly from `start` to `end`, is between two bounds.
    bool keep(Nano start, Nano end, Nano least, Nano most) {
        if (std::max(start, end) <= least || std::min(start, end) >= most) return false;
        const auto where = [&](Nano value) {
            return static_cast<Nano>(Wide{value - start} * length_ / (end - start));
        };
        if (start < least || start > most)
            first_ = std::max(first_, where(start < least ? least : most));
        if (end < least || end > most) last_ = std::min(last_, where(end < least ? least : most));
        return first_ <= last_;
    }
    Nano first() const { return first_; }

private:
    Nano length_;
    Nano first_ = 0;
    Nano last_;
};

}  // namespace

/// A segment that is cut short by whatever it runs into.
class FreeSpace::SegmentCast {
public:
    explicit SegmentCast(const Segment& segment)
        : segment_(segment),
          bounds_(Bounds::of(segment.from, segment.at(segment.length))),
          length_(segment.length) {}

    std::optional<Nano> result() const { return is_cut_ ? std::optional(length_) : std::nullopt; }

    const Bounds& bounds() const { return bounds_; }

    void meet(const Obstacle& obstacle) {
        if (!bounds_.meets(obstacle.box) || !may_meet(obstacle.bounds)) return;
        if (obstacle.shape.is_round()) meet(obstacle.bounds);
        for (std::size_t i = 0; i < obstacle.sides.size(); ++i)
            meet(obstacle.sides[i], obstacle.shape.side(i).second, obstacle.reach);
    }

    bool may_meet(const Circle& circle) const {
        const FinePoint offset = circle.centre - segment_.from;
        if (std::abs(segment_.heading.aside(offset)) >= circle.radius) return false;
        const Nano ahead = segment_.heading.ahead(offset);
        return ahead > -circle.radius && ahead < length_ + circle.radius;
    }

    void meet(const Circle& circle) {
        if (!is_near({segment_.from, segment_.heading, length_}, circle.centre, circle.radius))
            return;
        const FinePoint offset = circle.centre - segment_.from;
        cut(segment_.heading.ahead(offset) -
            floor_root(squared(circle.radius) - squared(segment_.heading.aside(offset))));
    }

    void meet(const Segment& side, FinePoint side_end, Nano reach) {
        // Both ends well to one side of the line is the usual case.
        const Nano first = segment_.heading.aside(side.from - segment_.from);
        const Nano last = segment_.heading.aside(side_end - segment_.from);
        if (std::min(first, last) >= reach || std::max(first, last) <= -reach) return;
        if (std::abs(first) < reach) meet(Circle{side.from, reach});
        const FinePoint start = segment_.from - side.from;
        const FinePoint end = start + segment_.heading.times(length_);
        Remainder inside(length_);
        if (inside.keep(side.heading.aside(start), side.heading.aside(end), -reach, reach) &&
            inside.keep(side.heading.ahead(start), side.heading.ahead(end), 0, side.length))
            cut(inside.first());
    }

    void keep_in(const Bounds& bounds) {
        for (Length Point::*const axis : {&Point::x, &Point::y}) {
            const Nano start = segment_.from.*axis;
            const Nano end = segment_.at(length_).*axis;
            const Nano edge = std::clamp(end, bounds.least.*axis, bounds.most.*axis);
            if (start < bounds.least.*axis || start > bounds.most.*axis) return cut(0);
            if (edge != end) cut(static_cast<Nano>(Wide{edge - start} * length_ / (end - start)));
        }
    }

private:
    void cut(Nano at) {
        length_ = std::clamp<Nano>(at, 0, length_);
        is_cut_ = true;
    }

    const Segment& segment_;
    Bounds bounds_;
    Nano length_;
    bool is_cut_ = false;
};

FreeSpace::FreeSpace(Point arena, Length radius)
    : arena_(Bounds{{}, refined(arena)}.grown(-grown_by(radius))), index_(arena_) {}

void FreeSpace::add(const Shape& shape, Length radius) {
    barriers_.reset();
    Obstacle& obstacle = obstacles_.emplace_back();
    obstacle.shape = refined(shape);
    obstacle.reach = grown_by(radius) - rounding;
    obstacle.box = Bounds::of(obstacle.shape).grown(grown_by(radius));
    index_.add(obstacle.box);
    if (shape.is_round()) {
        const Circle& circle = obstacle.shape.circle;
        obstacle.bounds = {circle.centre, circle.radius + obstacle.reach};
        posts_.push_back(
            {circle.centre, circle.radius + grown_by(radius), circle.radius + refined(radius)});
        return;
    }
    std::vector<Point>& corners = obstacle.shape.corners;
    if (!is_clockwise(shape)) std::reverse(corners.begin(), corners.end());
    const FinePoint middle = midpoint(obstacle.box.least, obstacle.box.most);
    Wide farthest = 0;
    obstacle.sides.reserve(corners.size());
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const auto [a, b] = obstacle.shape.side(i);
        obstacle.sides.push_back(Segment::between(a, b));
        farthest = std::max(farthest, squared_distance(middle, a));
    }
    obstacle.bounds = {middle, ceiling_root(farthest) + grown_by(radius)};
    add_corners(obstacle, radius);
}

void FreeSpace::add_corners(const Obstacle& polygon, Length radius) {
    const Segment* before = &polygon.sides.back();
    Angle arriving = before->heading.angle();
    for (std::size_t i = 0; i < polygon.sides.size(); ++i) {
        const auto [corner, next] = polygon.shape.side(i);
        const Angle leaving = polygon.sides[i].heading.angle();
        if (cross(corner - before->from, next - corner) > 0) {
            posts_.push_back({corner, grown_by(radius), refined(radius),
                              wrapped(arriving - quarter_turn), wrapped(leaving - arriving)});
        }
        before = &polygon.sides[i];
        arriving = leaving;
    }
}

bool FreeSpace::is_free(FinePoint point, bool is_strict) const {
    const Nano margin = is_strict ? rounding / 2 : 0;
    if (!arena_.grown(rounding - margin).meets({point, point})) return false;
    return !index_.any_near({point, point}, [&](std::size_t number) {
        const Obstacle& obstacle = obstacles_[number];
        const auto is_close = [&](const Segment& side) {
            return is_near(side, point, obstacle.reach + margin);
        };
        return within(obstacle.bounds.centre, point, obstacle.bounds.radius + margin) &&
               (obstacle.shape.is_round() || is_inside(obstacle.shape, point) ||
                std::any_of(obstacle.sides.begin(), obstacle.sides.end(), is_close));
    });
}

std::optional<FinePoint> FreeSpace::foothold(FinePoint point) const {
    constexpr Angle ways = 32;
    if (is_free(point, true)) return point;
    for (const Nano step : {skin + rounding, 3 * skin, 10 * skin, nano_per_micro / 2}) {
        for (Angle way = 0; way < ways; ++way) {
            const FinePoint beside = point + Direction::at(full_turn / ways * way).times(step);
            if (is_free(beside, true)) return beside;
        }
    }
    return std::nullopt;
}

Point FreeSpace::vantage(Point point) const {
    constexpr Angle ways = 32;
    if (is_free(refined(point), true)) return point;
    Point outward;
    for (Angle way = 0; way < ways; ++way) {
        const FinePoint step = Direction::at(full_turn / ways * way).times(nano_per_micro);
        if (is_free(refined(point) + step, true)) outward = outward + step;
    }
    return along(point, outward, 10);
}

std::optional<Nano> FreeSpace::obstruction(const Segment& segment) const {
    SegmentCast cast(segment);
    cast.keep_in(arena_.grown(rounding));
    index_.for_each_near(cast.bounds(), [&](std::size_t number) { cast.meet(obstacles_[number]); });
    return cast.result();
}

bool FreeSpace::is_clear(const Segment& segment) const {
    std::size_t blocker = 0;
    return is_clear(segment, blocker);
}

bool FreeSpace::is_clear(const Segment& segment, std::size_t& blocker) const {
    SegmentCast cast(segment);
    const auto blocks = [&](std::size_t number) {
        cast.meet(obstacles_[number]);
        if (cast.result()) blocker = number;
        return cast.result().has_value();
    };
    if (!obstacles_.empty() && (blocks(blocker) || index_.any_near(cast.bounds(), blocks)))
        return false;
    cast.keep_in(arena_.grown(rounding));
    return !cast.result();
}

bool FreeSpace::separates(FinePoint from, FinePoint to) const {
    if (!barriers_) {
        const auto [least, most] = arena_.grown(rounding + nano_per_micro);
        const Shape edge{{}, {least, {most.x, least.y}, most, {least.x, most.y}}};
        std::vector<Barriers::Capsule> capsules;
        for (std::size_t i = 0; i < edge.corners.size(); ++i) {
            const auto [a, b] = edge.side(i);
            capsules.push_back({Segment::between(a, b), nano_per_micro});
        }
        for (const Obstacle& obstacle : obstacles_) {
            if (obstacle.shape.is_round())
                capsules.push_back({{obstacle.bounds.centre, {}, 0}, obstacle.bounds.radius});
            for (const Segment& side : obstacle.sides) capsules.push_back({side, obstacle.reach});
        }
        barriers_.emplace(arena_, capsules);
    }
    return barriers_->separate(from, to);
}

std::vector<Angle> FreeSpace::blocked_sides(const Post& post) const {
    // Each blocked stretch holds a point where the rim comes closest to what blocks it.
    const Circle rim{post.centre, post.radius};
    std::vector<Angle> blocked;
    const auto test = [&](std::optional<Angle> side) {
        if (side && wrapped(*side - post.open_from) <= post.open_span &&
            !is_free(rim.centre + Direction::at(*side).times(rim.radius)))
            blocked.push_back(wrapped(*side));
    };
    if (!arena_.grown(-rim.radius).meets({rim.centre, rim.centre})) {
        for (const Angle side : {Angle{0}, quarter_turn, half_turn, -quarter_turn}) test(side);
    }
    index_.for_each_near(Bounds::of({rim, {}}).grown(rounding), [&](std::size_t number) {
        const Obstacle& obstacle = obstacles_[number];
        if (!within(obstacle.bounds.centre, rim.centre, obstacle.bounds.radius + rim.radius))
            return;
        if (obstacle.shape.is_round()) test(angle_of(obstacle.bounds.centre - rim.centre));
        for (const Segment& side : obstacle.sides) {
            if (!is_near(side, rim.centre, obstacle.reach + rim.radius)) continue;
            const Crossings across_it = crossings(rim, side);
            test(across_it.first);
            test(across_it.second);
            test(angle_of(side.from - rim.centre));
            test(side.heading.angle() + quarter_turn);
            test(side.heading.angle() - quarter_turn);
        }
    });
    return blocked;
}

}  // namespace sortie::gridless
