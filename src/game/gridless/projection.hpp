#pragma once

#include <optional>
#include <string>

#include "rules/gridless/geometry.hpp"
#include "ui/theme.hpp"

namespace sortie::game {

inline float in_metres(gridless::Length length) {
    return static_cast<float>(static_cast<double>(length) / gridless::metre);
}
inline ui::Vec2 in_metres(gridless::Point point) {
    return {in_metres(point.x), in_metres(point.y)};
}

/// To the centimetre, rounded up, so that a length over a limit never reads as the limit.
std::string metres_text(gridless::Length length);
/// To the nearest centimetre.
std::string position_text(gridless::Point point);

/// The arena from above, at one scale on both axes, so that circles stay circles.
class ArenaProjection {
public:
    /// As large as fits the area.
    ArenaProjection(gridless::Point arena, const ui::Rect& area);
    /// The same, with room left for the rulers.
    static ArenaProjection on_stage(gridless::Point arena, const ui::Rect& stage);

    const ui::Rect& floor() const { return floor_; }
    gridless::Point arena() const { return arena_; }

    ui::Vec2 to_screen(ui::Vec2 metres) const {
        return floor_.at(metres.x * scale_, metres.y * scale_);
    }
    ui::Vec2 to_screen(gridless::Point point) const { return to_screen(in_metres(point)); }
    float to_screen(gridless::Length length) const { return in_metres(length) * scale_; }

    /// The same view, for a cursor that can be placed more finely than a mouse.
    ArenaProjection finely() const {
        ArenaProjection fine = *this;
        fine.grain_ = 0.35F;
        return fine;
    }
    /// The least step between two points that can be pointed at.
    gridless::Length grain() const { return round_length(grain_); }

    /// The point under the pointer, in round numbers. Just outside the arena counts as its edge.
    std::optional<gridless::Point> point_at(ui::Vec2 pointer) const;

    /// The shortest length of 1, 2 or 5 times a power of ten that is this long on the screen.
    gridless::Length round_length(float at_least) const;

    /// Pieces are points, so their pictures have one size at any scale.
    float piece_size() const {
        return std::clamp(std::max(floor_.width, floor_.height) / 14, 36.0F, 68.0F);
    }

private:
    gridless::Point arena_;
    ui::Rect floor_;
    float scale_ = 1;
    float grain_ = 1.5F;  ///< On the screen.
};

}  // namespace sortie::game
