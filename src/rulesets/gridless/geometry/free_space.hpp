#pragma once

#include <optional>
#include <vector>

#include "rulesets/gridless/geometry/barriers.hpp"
#include "rulesets/gridless/geometry/box_index.hpp"
#include "rulesets/gridless/geometry/fixed_point.hpp"

namespace sortie::gridless {

/// Where the centre of one body may be: the arena, less every obstacle grown by the body's radius.
///
/// Rounding must neither close an exact fit nor open a joint. So an obstacle that is grown at all
/// is grown a little less, and one that is not gets a skin. Lengths are measured without either.
class FreeSpace {
public:
    static constexpr Nano skin = 16;
    static constexpr Nano give = 20;     ///< More than a skin, for an exact fit beside a pit.
    static constexpr Nano rounding = 4;  ///< More than a point on a tangent can be off by.

    /// A grown circle or corner: all that a shortest path can bend round.
    struct Post {
        FinePoint centre;
        Nano radius = 0;
        Nano true_radius = 0;
        Angle open_from = 0;  ///< A corner is open only between the normals of its two sides.
        Angle open_span = full_turn;
    };

    FreeSpace(Point arena, Length radius);

    void add(const Shape& shape, Length radius);

    const Bounds& bounds() const { return arena_; }
    const std::vector<Post>& posts() const { return posts_; }

    /// A strict test uses only half of the slack, so that a way on from the point is no close call.
    bool is_free(FinePoint point, bool is_strict = false) const;
    /// The point, or one within a micrometre that is off every skin. Nothing inside an obstacle or
    /// a joint.
    std::optional<FinePoint> foothold(FinePoint point) const;

    /// The point, or if it touches something, one just clear of it that sees all that it does.
    Point vantage(Point point) const;

    /// How far along the segment it is first blocked, if it is.
    std::optional<Nano> obstruction(const Segment& segment) const;

    bool is_clear(const Segment& segment) const;
    /// The same, but it tries one obstacle first, and remembers the one that it finds.
    bool is_clear(const Segment& segment, std::size_t& blocker) const;

    /// True only if no way leads from one free point to the other.
    bool separates(FinePoint from, FinePoint to) const;

    /// Directions from a post's centre, at least one in each stretch of its rim that is blocked.
    std::vector<Angle> blocked_sides(const Post& post) const;

private:
    struct Obstacle {
        Bounds box;
        Circle bounds;   ///< For a circle, the grown circle itself.
        Nano reach = 0;  ///< How far beyond its sides it blocks.
        Shape shape;
        std::vector<Segment> sides;
    };

    class SegmentCast;

    void add_corners(const Obstacle& polygon, Length radius);

    Bounds arena_;
    std::vector<Obstacle> obstacles_;
    BoxIndex index_;  ///< Of the obstacles.
    std::vector<Post> posts_;
    mutable std::optional<Barriers> barriers_;  ///< Found when they are first needed.
};

}  // namespace sortie::gridless
