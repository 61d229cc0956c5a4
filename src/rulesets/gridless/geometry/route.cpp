#include "rulesets/gridless/geometry/route.hpp"

#include "rulesets/gridless/geometry/free_space.hpp"

namespace sortie::gridless {
namespace {

/// A turn of less than this is the rounding of none.
constexpr Angle least_turn = 1 << 10;

Angle turn_between(const Tangent& in, const Tangent& out, const Bend& bend) {
    const Angle turn = out.heading.angle() - in.heading.angle();
    return wrapped(bend.turn > 0 ? turn : -turn);
}

/// The tangents between the bends, once every bend that the string does not touch is erased.
std::vector<Tangent> pull_tight(std::vector<Bend>& bends) {
    std::vector<Tangent> tangents;
    while (tangents.size() + 1 < bends.size()) {
        const std::size_t here = tangents.size();
        const auto next = tangent(bends[here].pivot, bends[here + 1].pivot, 4 * FreeSpace::give);
        if (!next && here == 0) {
            if (bends.size() == 2) break;
            bends.erase(bends.begin() + 1);
            continue;
        }
        bool is_slack = !next;
        if (next && here > 0) {
            const Angle turn = turn_between(tangents.back(), *next, bends[here]);
            const bool is_slight =
                bends[here].turn < quarter_turn && -bends[here].turn < quarter_turn;
            is_slack = is_slight && (turn < least_turn || turn > half_turn);
        }
        if (is_slack) {
            bends.erase(bends.begin() + static_cast<std::ptrdiff_t>(here));
            tangents.pop_back();
        } else {
            tangents.push_back(*next);
        }
    }
    return tangents;
}

}  // namespace

FinePoint Stretch::at(Nano distance) const {
    if (radius == 0) return line.at(distance);
    return pivot().touched(
        Direction::at(line.heading.angle() + sign(radius) * arc_turn(radius, distance)));
}

Route Route::round(Point from, std::vector<Bend> bends, Point to) {
    bends.insert(bends.begin(), Bend{{refined(from), 0}});
    bends.push_back({{refined(to), 0}});
    const std::vector<Tangent> tangents = pull_tight(bends);
    Route route;
    for (std::size_t i = 0; i < tangents.size(); ++i) {
        const Pivot& pivot = bends[i].pivot;
        if (pivot.radius != 0) {
            const Direction& arriving = tangents[i - 1].heading;
            const Angle turn = turn_between(tangents[i - 1], tangents[i], bends[i]) + least_turn;
            route.stretches.push_back(
                {{pivot.touched(arriving), arriving, arc_length(pivot.radius, turn)},
                 pivot.radius});
        }
        const auto& [heading, length] = tangents[i];
        route.stretches.push_back({{pivot.touched(heading), heading, length}});
    }
    return route;
}

Nano Route::length() const {
    Nano sum = 0;
    for (const Stretch& stretch : stretches) sum += stretch.line.length;
    return sum;
}

FinePoint Route::at(Nano distance) const {
    for (const Stretch& stretch : stretches) {
        if (distance <= stretch.line.length) return stretch.at(distance);
        distance -= stretch.line.length;
    }
    return stretches.back().at(stretches.back().line.length);
}

std::vector<Point> Route::outline() const {
    constexpr Angle step = full_turn / 72;
    std::vector<Point> points;
    for (const Stretch& stretch : stretches) {
        const Nano length = stretch.line.length;
        const Nano parts = stretch.radius == 0 ? 1 : arc_turn(stretch.radius, length) / step + 1;
        for (Nano part = 0; part <= parts; ++part) {
            const Point point = nearest_point(stretch.at(length * part / parts));
            if (points.empty() || !within(points.back(), point, 1)) points.push_back(point);
        }
    }
    return points;
}

}  // namespace sortie::gridless
