#pragma once

#include <map>
#include <optional>
#include <tuple>

#include "rulesets/gridless/rules/movement.hpp"

namespace sortie::gridless {

/// What it costs to walk round an arena's terrain, with no pieces in the way. It remembers the ways
/// to each goal that it is asked about. The setup and the allowance must outlive it.
class DistanceCache {
public:
    DistanceCache(const Setup& setup, Allowance& allowance);

    /// From a body to a point, by the shortest way or by the shortest on firm ground, whichever is
    /// cheaper. Where there is no way, it is as the crow flies, and more.
    Length distance(const Circle& body, Point goal);

private:
    enum class Footing : bool { any, firm };

    struct PathTree {
        Point root;  ///< The goal, or a place near it where the body fits.
        std::optional<ShortestPaths> ways;
    };

    const FreeSpace& free_space_for(Length radius, Footing footing);
    std::optional<Walk> way(const Circle& body, Point goal, Footing footing);

    const Setup& setup_;
    Allowance& allowance_;
    TerrainCost terrain_cost_;
    std::map<std::tuple<Length, Footing>, FreeSpace> spaces_;
    std::map<std::tuple<Length, Footing, Length, Length>, PathTree> trees_;
};

}  // namespace sortie::gridless
