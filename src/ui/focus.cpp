#include "ui/focus.hpp"

namespace sortie::ui {
namespace {

/// The empty space between two areas along an axis, or 0 if they share some of it.
float gap_along(const Rect& one, const Rect& other, Vec2 axis) {
    const Vec2 reach{(one.width + other.width) / 2, (one.height + other.height) / 2};
    return std::max(
        0.0F, std::abs((other.centre() - one.centre()).dot(axis)) - std::abs(reach.dot(axis)));
}

}  // namespace

std::optional<std::size_t> neighbour(std::span<const Rect> areas, std::size_t from, Vec2 way) {
    const Rect& here = areas[from];
    const float own_reach = std::abs(Vec2{here.width, here.height}.dot(way)) / 2;
    std::optional<std::size_t> nearest;
    float least = 0;
    for (std::size_t i = 0; i < areas.size(); ++i) {
        const Vec2 offset = areas[i].centre() - here.centre();
        if (offset.dot(way) <= own_reach) continue;
        // What is in line comes before what is near.
        const float cost = gap_along(here, areas[i], way) +
                           4 * gap_along(here, areas[i], way.across()) +
                           0.1F * std::abs(offset.dot(way.across()));
        if (nearest && cost >= least) continue;
        nearest = i;
        least = cost;
    }
    return nearest;
}

}  // namespace sortie::ui
