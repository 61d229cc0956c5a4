#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <vector>

#include "rulesets/gridless/geometry/allowance.hpp"
#include "rulesets/gridless/geometry/free_space.hpp"
#include "rulesets/gridless/geometry/route.hpp"

namespace sortie::gridless {

/// The shortest ways from one point, found by Dijkstra's search over the tangents between posts.
/// The space must outlive it.
class ShortestPaths {
public:
    /// Longer than any way through any arena.
    static constexpr Nano boundless = refined(1'000 * max_arena_side);

    /// Where shortest ways fan out from: the start, or a place where one of them reaches a post.
    struct Source {
        Pivot pivot;
        Segment arrival;    ///< The straight line that leads here. The start's has no length.
        FinePoint at;       ///< Where that ends.
        Angle heading = 0;  ///< Its heading.
        Angle sweep = 0;    ///< How far a way can go on round the post.
        Nano distance = 0;  ///< From the start.
        std::size_t post = 0;
        std::size_t parent = 0;
        Angle parent_turn = 0;  ///< How far it went round the parent's post.
        Segment last = {};      ///< Where and how the way that goes farthest round leaves.

        /// False only if no straight part from here can touch the circle. It is a quick test.
        bool may_reach(FinePoint point, Nano radius) const;
        Stretch arc(Angle turn) const {
            return {{at, arrival.heading, arc_length(pivot.radius, turn)}, pivot.radius};
        }
        int hand() const { return pivot.radius < 0 ? -1 : 1; }
    };

    /// The last part of a way: round a source's post, and then straight on.
    struct LastLeg {
        std::size_t source = 0;
        Angle turn = 0;
        Segment last;
        Nano distance = 0;
    };

    /// To find every way up to `limit` long, once it is told to `search`. With a `goal`, it finds
    /// only those that the shortest way there needs, as A* does.
    ShortestPaths(const FreeSpace& space, Point from, Nano limit,
                  std::optional<Point> goal = std::nullopt);
    /// False if it spent the allowance, and is to be called again.
    bool search(Allowance& allowance);

    /// Finds no way until `find_route_to` is asked for one.
    ShortestPaths(const FreeSpace& space, Point from);
    ShortestPaths(const ShortestPaths&) = delete;
    ShortestPaths& operator=(const ShortestPaths&) = delete;
    ~ShortestPaths();

    /// As `route_to`, after it has found what that needs. It searches only an ellipse round the
    /// straight way, which it widens until a way fits, and keeps what it finds for the next call.
    /// If it spends the allowance, its answer means nothing.
    std::optional<Route> find_route_to(Point point, Allowance& allowance);

    const FreeSpace& space() const { return space_; }
    /// The start comes first, and every parent before its children. Empty if it is walled in.
    const std::vector<Source>& sources() const { return sources_; }

    /// The shortest way to a free point that is shorter than `bound`, and not from `skipped`.
    std::optional<LastLeg> way_to(FinePoint point, Nano bound,
                                  std::size_t skipped = SIZE_MAX) const;
    std::optional<Route> route_to(Point point) const;

    /// The way from a source to a pivot, whatever stands on its straight part.
    std::optional<LastLeg> leave(std::size_t source, const Pivot& to) const;

private:
    class Search;

    struct PostNotes {
        std::vector<std::size_t> sources;
        std::optional<std::vector<Angle>> blocked_sides;
    };

    Route route_by(const LastLeg& way, Point point) const;
    std::optional<LastLeg> way_by(std::size_t source, const Segment& straight) const;

    const FreeSpace& space_;
    Point from_;
    Nano limit_;
    std::vector<Source> sources_;
    std::vector<PostNotes> notes_;
    std::vector<std::uint64_t> offered_;  ///< By source, a bit for each post. For `find_route_to`.
    Nano last_detour_ = 0;
    std::unique_ptr<Search> paused_;
    /// What last stood in the way of each source, which is worth trying first.
    mutable std::vector<std::size_t> blockers_;
};

}  // namespace sortie::gridless
