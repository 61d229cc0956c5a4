#pragma once

#include <map>
#include <optional>
#include <tuple>

#include "rules/gridless/movement.hpp"

namespace sortie::ai {

/// What it costs to walk round an arena's terrain, with no pieces in the way. It remembers the ways
/// to each goal that it is asked about. The setup must outlive it.
class DistanceCache {
public:
    explicit DistanceCache(const gridless::Setup& setup);

    /// From a body to a point, by the shortest way or by the shortest on firm ground, whichever is
    /// cheaper. Where there is no way, it is as the crow flies, and more.
    gridless::Length distance(const gridless::Circle& body, gridless::Point goal);

private:
    enum class Footing : bool { any, firm };

    struct Chart {
        gridless::Point root;  ///< The goal, or a place near it where the body fits.
        std::optional<gridless::ShortestPaths> ways;
    };

    const gridless::FreeSpace& room_for(gridless::Length radius, Footing footing);
    std::optional<gridless::Walk> way(const gridless::Circle& body, gridless::Point goal,
                                      Footing footing);

    const gridless::Setup& setup_;
    gridless::TerrainCost terrain_cost_;
    std::map<std::tuple<gridless::Length, Footing>, gridless::FreeSpace> rooms_;
    std::map<std::tuple<gridless::Length, Footing, gridless::Length, gridless::Length>, Chart>
        charts_;
};

}  // namespace sortie::ai
