#pragma once

#include <optional>
#include <string>
#include <vector>

#include "ui/widgets.hpp"
#include "view/battle/framing.hpp"

namespace sortie::gridless {

/// Labels are collected as an arena is drawn, and drawn last, each in the nearest spot that covers
/// no piece and no earlier label.
class Labels {
public:
    static constexpr float above = -platform::pi / 2;
    static constexpr float below = platform::pi / 2;

    struct Label {
        std::string text;
        ui::Colour colour;
        std::string_view icon;
        ui::Vec2 anchor;
        float radius = 0;  ///< How far from the anchor it stands.
        float angle = 0;   ///< Which side of the anchor it prefers.
    };

    void add(Label label) { labels_.push_back(std::move(label)); }
    /// One about the piece at its anchor. It points at that piece, is nearer to it than to any
    /// other, and is never left out.
    void attach(Label label) { attached_.push_back(std::move(label)); }
    /// No label will cover this piece.
    void body(ui::Vec2 centre, float size);
    /// A dot on an exact point, over whatever stands there.
    void pin(ui::Vec2 at) { pins_.push_back(at); }
    /// The number of an announced attack. It is never left out, but may give way to another.
    void badge(int number, ui::Vec2 at, ui::Colour colour);
    /// No label will cover this.
    void reserve(const ui::Rect& area) { taken_.push_back(area); }
    void reserve(ui::Vec2 centre, float size) { reserve(ui::Rect::around(centre, size, size)); }
    /// One that finds no room is left out.
    void draw(ui::Canvas& canvas, const Framing& framing);

private:
    struct Badge {
        int number = 0;
        ui::Vec2 at;
        ui::Colour colour;
    };

    /// A free spot on the label's ring, or on a wider one.
    std::optional<ui::Rect> spot_for(ui::Canvas& canvas, const Label& label, const ui::Rect& bounds,
                                     bool is_attached) const;

    std::vector<Badge> badges_;
    std::vector<ui::Vec2> bodies_;
    std::vector<Label> attached_;
    std::vector<ui::Vec2> pins_;
    std::vector<Label> labels_;
    std::vector<ui::Rect> taken_;
};

}  // namespace sortie::gridless
