#pragma once

#include <memory>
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

class RayCaster;

/// Finds the points whose shortest way is within the budget, from the nearest on. The region's rays
/// are those ways' last parts.
class ReachSearch {
public:
    ReachSearch(FreeSpace space, TerrainCost terrain_cost, Point from, Length budget);
    ReachSearch(const ReachSearch&) = delete;
    ReachSearch& operator=(const ReachSearch&) = delete;
    ~ReachSearch();

    /// Goes on until the allowance is spent, or else returns that it is finished.
    bool advance(Allowance& allowance);
    bool is_finished() const { return is_finished_; }
    /// As much as it has found.
    const Region& region() const { return region_; }

private:
    void begin_source(std::size_t index);

    FreeSpace space_;
    TerrainCost terrain_cost_;
    ShortestPaths paths_;
    Nano budget_;
    Region region_;
    std::vector<Nano> left_;  ///< Of the budget, on arriving at each source that has been begun.
    std::unique_ptr<RayCaster> caster_;
    bool is_finished_ = false;
};

/// The points within `range` that a straight line reaches.
Region visible_region(const FreeSpace& space, Point from, Length range);

}  // namespace sortie::gridless
