#pragma once

#include <list>
#include <memory>

#include "rulesets/gridless/geometry/shortest_paths.hpp"
#include "rulesets/gridless/rules/scenario.hpp"

namespace sortie::gridless {

/// Finds ways in one arena, and keeps its last searches. So work that had to pause gets further
/// each time that it is tried.
class PathCache {
public:
    Allowance allowance;

    /// For a body, among the terrain and the other bodies. It may be of any length.
    std::optional<Route> route(const Setup& setup, const Circle& body,
                               const std::vector<Circle>& others, Point to);
    /// The same, if there is one of about that length or less. It lies within `near`.
    std::optional<Route> route_within(const Setup& setup, const Circle& body,
                                      const std::vector<Circle>& others, Point to, Length limit,
                                      const Bounds& near);

private:
    struct Tree {
        std::vector<Circle> bodies;  ///< The one that moves is last.
        FreeSpace space;
        std::optional<ShortestPaths> ways;

        Tree(std::vector<Circle> all, FreeSpace free)
            : bodies(std::move(all)), space(std::move(free)) {}
    };

    struct Trip {
        std::vector<Circle> bodies;
        Point to;
        Length limit = 0;
        std::unique_ptr<Tree> search = nullptr;  ///< Until it has ended.
        std::optional<Route> route = {};
    };

    std::list<Tree> trees_;
    std::list<Trip> trips_;
};

}  // namespace sortie::gridless
