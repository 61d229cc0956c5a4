#include "rules/gridless/space/room.hpp"

#include <algorithm>
#include <cstdlib>

namespace sortie::gridless {
namespace {

/// More than a point on a tangent can be off by.
constexpr Nano rounding = 4;

Nano grown_by(Length radius) { return radius > 0 ? refined(radius) : Room::skin; }
Nano slack_of(Length radius) { return radius > 0 ? Room::give : rounding; }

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

/// A segment that is cut short by whatever it runs into.
class Cast {
public:
    explicit Cast(const Segment& segment) : segment_(segment), length_(segment.length) {}

    std::optional<Nano> result() const { return is_cut_ ? std::optional(length_) : std::nullopt; }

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

    void meet(const Segment& side, Nano reach) {
        meet({side.from, reach});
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
    Nano length_;
    bool is_cut_ = false;
};

}  // namespace

Room::Room(Point arena, Length radius)
    : arena_(Bounds{{}, refined(arena)}.grown(-grown_by(radius))), arena_slack_(slack_of(radius)) {}

void Room::add(const Shape& shape, Length radius) {
    Obstacle& obstacle = obstacles_.emplace_back();
    obstacle.shape = refined(shape);
    obstacle.slack = slack_of(radius);
    obstacle.reach = grown_by(radius) - obstacle.slack;
    if (shape.is_round()) {
        const Circle& circle = obstacle.shape.circle;
        obstacle.bounds = {circle.centre, circle.radius + obstacle.reach};
        posts_.push_back({circle.centre, circle.radius + grown_by(radius), radius == 0});
        return;
    }
    std::vector<Point>& corners = obstacle.shape.corners;
    if (!is_clockwise(shape)) std::reverse(corners.begin(), corners.end());
    const Bounds box = Bounds::of(obstacle.shape);
    const FinePoint middle{(box.least.x + box.most.x) / 2, (box.least.y + box.most.y) / 2};
    Wide farthest = 0;
    obstacle.sides.reserve(corners.size());
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const auto [a, b] = obstacle.shape.side(i);
        obstacle.sides.push_back(Segment::between(a, b));
        farthest = std::max(farthest, squared_distance(middle, a));
    }
    obstacle.bounds = {middle, ceiling_root(farthest) + grown_by(radius)};
    add_corners(obstacle, grown_by(radius), radius == 0);
}

void Room::add_corners(const Obstacle& polygon, Nano radius, bool has_skin) {
    const Segment* before = &polygon.sides.back();
    Angle arriving = before->heading.angle();
    for (std::size_t i = 0; i < polygon.sides.size(); ++i) {
        const auto [corner, next] = polygon.shape.side(i);
        const Angle leaving = polygon.sides[i].heading.angle();
        if (cross(corner - before->from, next - corner) > 0) {
            posts_.push_back({corner, radius, has_skin, wrapped(arriving - quarter_turn),
                              wrapped(leaving - arriving)});
        }
        before = &polygon.sides[i];
        arriving = leaving;
    }
}

bool Room::is_free(FinePoint point, bool is_strict) const {
    if (!arena_.grown(is_strict ? arena_slack_ / 2 : arena_slack_).meets({point, point}))
        return false;
    for (const Obstacle& obstacle : obstacles_) {
        const Nano margin = is_strict ? obstacle.slack / 2 : 0;
        if (!within(obstacle.bounds.centre, point, obstacle.bounds.radius + margin)) continue;
        if (obstacle.shape.is_round() || is_inside(obstacle.shape, point)) return false;
        for (const Segment& side : obstacle.sides) {
            if (is_near(side, point, obstacle.reach + margin)) return false;
        }
    }
    return true;
}

std::optional<FinePoint> Room::foothold(FinePoint point) const {
    constexpr Angle ways = 32;
    if (is_free(point, true)) return point;
    for (const Nano step : {skin + rounding, 3 * skin, 10 * skin, nano_per_micro / 2}) {
        for (Angle way = 0; way < ways; ++way) {
            const FinePoint beside = point + Heading::at(full_turn / ways * way).times(step);
            if (is_free(beside, true)) return beside;
        }
    }
    return std::nullopt;
}

std::optional<Nano> Room::obstruction(const Segment& segment) const {
    Cast cast(segment);
    cast.keep_in(arena_.grown(arena_slack_));
    for (const Obstacle& obstacle : obstacles_) {
        if (!cast.may_meet(obstacle.bounds)) continue;
        if (obstacle.shape.is_round()) cast.meet(obstacle.bounds);
        for (const Segment& side : obstacle.sides) cast.meet(side, obstacle.reach);
    }
    return cast.result();
}

std::vector<Angle> Room::blocked_sides(const Post& post) const {
    // Each blocked stretch holds a point where the rim comes closest to what blocks it.
    const Circle rim{post.centre, post.radius};
    std::vector<Angle> blocked;
    const auto test = [&](std::optional<Angle> side) {
        if (side && wrapped(*side - post.open_from) <= post.open_span &&
            !is_free(rim.centre + Heading::at(*side).times(rim.radius)))
            blocked.push_back(wrapped(*side));
    };
    if (!arena_.grown(-rim.radius).meets({rim.centre, rim.centre})) {
        for (const Angle side : {Angle{0}, quarter_turn, half_turn, -quarter_turn}) test(side);
    }
    for (const Obstacle& obstacle : obstacles_) {
        if (!within(obstacle.bounds.centre, rim.centre, obstacle.bounds.radius + rim.radius))
            continue;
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
    }
    return blocked;
}

}  // namespace sortie::gridless
