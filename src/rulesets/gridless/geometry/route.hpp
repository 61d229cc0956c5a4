#pragma once

#include <vector>

#include "rulesets/gridless/geometry/fixed_point.hpp"

namespace sortie::gridless {

/// A straight line, or an arc.
struct Stretch {
    Segment line;     ///< Its start, its heading there, and its whole length.
    Nano radius = 0;  ///< Of an arc, as a `Pivot` has it. 0 for a line.

    Pivot pivot() const { return {line.from + across(line.heading.times(radius)), radius}; }
    FinePoint at(Nano distance) const;
};

/// A place where a path goes round something, and about how far it turns there.
struct Bend {
    Pivot pivot;
    Angle turn = 0;
};

/// The way that a body's centre takes.
struct Route {
    std::vector<Stretch> stretches;

    /// Pulls a string tight from one point to another, round the bends. A bend that it does not
    /// turn at is left out, so that a length that is rational comes out exactly.
    static Route round(Point from, std::vector<Bend> bends, Point to);

    /// Never less than the true length, and over it by at most 2 nm for each stretch.
    Nano length() const;
    FinePoint at(Nano distance) const;
    /// Its start, its end and enough points between to draw it.
    std::vector<Point> outline() const;
};

}  // namespace sortie::gridless
