#pragma once

#include "platform/geometry.hpp"

namespace sortie {

/// Where a board of any ruleset lies on the screen.
struct Framing {
    platform::Rect area;   ///< The room that it has.
    platform::Rect floor;  ///< All of it, which may reach beyond that room.
    float most_zoom = 1;   ///< How many times its fitted size it is worth seeing at.

    /// Its room once it is magnified, and so fills its corners.
    platform::Rect zoomed_area = area;

    /// The part of the board that is shown.
    platform::Rect window() const { return floor.cut_to(area); }
    bool is_whole() const { return area.inset(-1).holds(floor); }

    /// How far across and down the board a point of the screen is, each from 0 to 1.
    platform::Vec2 shares_at(platform::Vec2 point) const {
        return {(point.x - floor.x) / floor.width, (point.y - floor.y) / floor.height};
    }

    /// Magnified, with the point at those shares as near the middle as leaves no gap.
    Framing zoomed(float factor, platform::Vec2 shares) const {
        const auto start = [](float share, float length, float from, float space) {
            return length <= space
                       ? from + (space - length) / 2
                       : std::clamp(from + space / 2 - share * length, from + space - length, from);
        };
        const platform::Vec2 size{floor.width * factor, floor.height * factor};
        const platform::Rect& room = zoomed_area;
        return {room,
                {start(shares.x, size.x, room.x, room.width),
                 start(shares.y, size.y, room.y, room.height), size.x, size.y},
                most_zoom};
    }
};

}  // namespace sortie
