#pragma once

#include <vector>

#include "rulesets/gridless/geometry/shortest_paths.hpp"
#include "rulesets/gridless/geometry/terrain_cost.hpp"

namespace sortie::gridless {

/// An area, for drawing: fans of straight rays that do not overlap. Between two neighbouring rays
/// lies a quadrilateral of the area.
struct Region {
    struct Ray {
        Point from;
        Point to;
        bool is_border = true;  ///< False where another fan takes over at its tip.
    };
    using Fan = std::vector<Ray>;

    std::vector<Fan> fans;
    /// The parts of its border that are not rays' tips: where ways run along an obstacle.
    std::vector<std::vector<Point>> obstacle_edges;
    Length tolerance = 0;  ///< About how far a straight edge here may be from the true, curved one.

    bool contains(Point point) const;
};

/// The points whose shortest way is within the budget. The rays are those ways' last parts.
Region reachable_region(const ShortestPaths& paths, const TerrainCost& terrain_cost, Length budget);

/// The points within `range` that a straight line reaches.
Region visible_region(const FreeSpace& space, Point from, Length range);

}  // namespace sortie::gridless
