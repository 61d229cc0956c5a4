#pragma once

#include <optional>
#include <string>
#include <vector>

#include "rulesets/gridless/geometry/shape.hpp"
#include "ui/theme.hpp"
#include "view/battle/framing.hpp"

namespace sortie::gridless {

inline float in_metres(Length length) {
    return static_cast<float>(static_cast<double>(length) / metre);
}
inline ui::Vec2 in_metres(Point point) { return {in_metres(point.x), in_metres(point.y)}; }

/// To the centimetre, rounded up, so that a length over a limit never reads as the limit.
std::string metres_text(Length length);
/// To the nearest centimetre.
std::string position_text(Point point);

/// The arena from above, at one scale on both axes, so that circles stay circles.
class ArenaProjection {
public:
    /// As large as fits the area.
    ArenaProjection(Point arena, const ui::Rect& area);
    /// The same, with room left for the rulers. A compact stage has numbers only along the top.
    static ArenaProjection on_stage(Point arena, const ui::Rect& stage, bool is_compact = false);

    const Framing& framing() const { return framing_; }
    /// The same arena, where a camera has put it.
    ArenaProjection framed(const Framing& framing) const;

    /// The whole arena, which may reach beyond the screen.
    const ui::Rect& floor() const { return framing_.floor; }
    /// The part of it that is shown.
    ui::Rect window() const { return framing_.window(); }
    /// Whether it is on a phone's stage, where room is short and the pointer is a fingertip.
    bool is_compact() const { return is_compact_; }
    Point arena() const { return arena_; }
    /// The screen's units in a metre.
    float scale() const { return scale_; }

    ui::Vec2 to_screen(ui::Vec2 metres) const {
        return floor().at(metres.x * scale_, metres.y * scale_);
    }
    ui::Vec2 to_screen(Point point) const { return to_screen(in_metres(point)); }
    float to_screen(Length length) const { return in_metres(length) * scale_; }
    /// Without the points that the screen cannot tell from the one before.
    ui::Path to_screen(const std::vector<Point>& points) const;
    /// Clockwise.
    ui::Path to_screen(const Shape& shape) const;
    ui::Vec2 to_board(ui::Vec2 on_screen) const {
        return (on_screen - floor().at(0, 0)) * (1 / scale_);
    }

    /// The same view, for a cursor that can be placed more finely than a mouse.
    ArenaProjection finely() const {
        ArenaProjection fine = *this;
        fine.grain_ = 0.35F;
        return fine;
    }
    /// The least step between two points that can be pointed at.
    Length grain() const { return round_length(grain_); }

    /// The point under the pointer, in round numbers. Just outside the arena counts as its edge.
    std::optional<Point> point_at(ui::Vec2 pointer) const;

    /// The shortest length of 1, 2 or 5 times a power of ten that is this long on the screen.
    Length round_length(float at_least) const;

    /// Of the picture of a piece with no body, which has one size at any scale.
    float piece_size() const {
        return std::clamp(std::max(window().width, window().height) / 14, 36.0F, 68.0F);
    }
    /// A body is drawn true to scale, unless it could then hardly be seen.
    float piece_size(Length radius) const {
        constexpr float picture_over_radius = 128.0F / 52;
        return radius > 0 ? std::max(to_screen(radius) * picture_over_radius, 14.0F) : piece_size();
    }
    /// How near its centre the pointer must be, to be on a piece.
    float reach(Length radius) const {
        return std::max(piece_size(radius) * 0.42F, is_compact_ ? 15.0F : 0.0F);
    }

private:
    Point arena_;
    Framing framing_;
    float scale_ = 1;
    bool is_compact_ = false;
    float grain_ = 1.5F;  ///< On the screen.
};

/// An outline as a line that ends where it starts.
inline ui::Path closed(ui::Path outline) {
    outline.push_back(outline.front());
    return outline;
}

/// A square picture. A very large one is stretched, as it would be too slow to rasterise.
void draw_sprite(ui::Canvas& canvas, std::string_view art, ui::Vec2 centre, float size,
                 platform::ImageStyle style = {});

}  // namespace sortie::gridless
