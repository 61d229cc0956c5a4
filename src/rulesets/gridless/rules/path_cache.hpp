#pragma once

#include <list>

#include "rulesets/gridless/geometry/shortest_paths.hpp"
#include "rulesets/gridless/rules/scenario.hpp"

namespace sortie::gridless {

/// Finds ways of any length in one arena, and keeps the searches from the last places asked about.
class PathCache {
public:
    Allowance allowance;

    /// For a body, among the terrain and the other bodies.
    std::optional<Route> route(const Setup& setup, const Circle& body,
                               const std::vector<Circle>& others, Point to);

private:
    struct Tree {
        std::vector<Circle> bodies;  ///< The one that moves is last.
        FreeSpace space;
        std::optional<ShortestPaths> ways;

        Tree(std::vector<Circle> all, FreeSpace free)
            : bodies(std::move(all)), space(std::move(free)) {}
    };

    std::list<Tree> trees_;
};

}  // namespace sortie::gridless
