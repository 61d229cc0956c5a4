#pragma once

#include <optional>
#include <vector>

#include "rules/gridless/space/fine.hpp"

namespace sortie::gridless {

/// Where the centre of one body may be: the arena, less every obstacle grown by the body's radius.
///
/// Rounding must neither close an exact fit nor open a joint. So an obstacle that is grown at all
/// gives way by a few nanometres, and one that is not gets a skin that is thicker than any
/// rounding.
class Room {
public:
    static constexpr Nano skin = 16;
    static constexpr Nano give = 24;

    /// A grown circle or corner: all that a shortest path can bend round.
    struct Post {
        FinePoint centre;
        Nano radius = 0;
        bool has_skin = false;
        Angle open_from = 0;  ///< A corner is open only between the normals of its two sides.
        Angle open_span = full_turn;

        Nano true_radius() const { return has_skin ? radius - skin : radius; }
    };

    Room(Point arena, Length radius);

    void add(const Shape& shape, Length radius);

    const std::vector<Post>& posts() const { return posts_; }

    /// A strict test uses only half of the slack, so that a way on from the point is no close call.
    bool is_free(FinePoint point, bool is_strict = false) const;
    /// The point, or one within a micrometre that is off every skin. Nothing inside an obstacle or
    /// a joint.
    std::optional<FinePoint> foothold(FinePoint point) const;

    /// How far along the segment it is first blocked, if it is.
    std::optional<Nano> obstruction(const Segment& segment) const;

    /// Directions from a post's centre, at least one in each stretch of its rim that is blocked.
    std::vector<Angle> blocked_sides(const Post& post) const;

private:
    struct Obstacle {
        Circle bounds;   ///< For a circle, the grown circle itself.
        Nano reach = 0;  ///< How far beyond its sides it blocks.
        Nano slack = 0;
        Shape shape;
        std::vector<Segment> sides;
    };

    void add_corners(const Obstacle& polygon, Nano radius, bool has_skin);

    Bounds arena_;
    Nano arena_slack_;
    std::vector<Obstacle> obstacles_;
    std::vector<Post> posts_;
};

}  // namespace sortie::gridless
