#pragma once

#include <vector>

#include "game/gridless/orders.hpp"
#include "game/gridless/token.hpp"
#include "ui/widgets.hpp"

namespace sortie::game {

/// Everything that is drawn in the arena to explain it. Labels are collected as it goes and drawn
/// last, each in the nearest spot that covers no piece and no earlier label.
class ArenaOverlays {
public:
    ArenaOverlays(ui::Canvas& canvas, const ArenaProjection& view,
                  const gridless::Scenario& scenario, float clock)
        : canvas_(canvas), view_(view), scenario_(scenario), clock_(clock) {}

    void route(const gridless::Piece& piece, const Route& route);
    /// A shot at `target` that is being considered, legal or not.
    void sight_line(const gridless::Piece& piece, const gridless::Piece& target, bool is_legal);
    /// The moves, shots and wounds of a preview, other than the move of a `route`.
    void consequences(const gridless::State& before, const std::vector<gridless::Event>& events);
    /// Marks each red piece as in or out of range of `shooter`, which may be a previewed position.
    void eligibility(const gridless::State& state, const gridless::Piece& shooter);
    void move_ring(const gridless::Piece& piece);
    void range_ring(const gridless::Piece& piece);
    /// How far a red piece moves and shoots, from where it stands.
    void reach(const gridless::Piece& piece);
    void objective_labels(const gridless::State& scene, const gridless::State& foreseen);

    /// HP above a piece and AP below it. `after` is the piece as a preview leaves it, or null.
    void status(const Token& token, const gridless::Piece* after);
    /// No label will cover this.
    void reserve(const ui::Rect& area) { taken_.push_back(area); }
    void draw_labels();

private:
    struct Label {
        std::string text;
        ui::Colour colour;
        std::string_view icon;
        ui::Vec2 anchor;
        float radius = 0;  ///< How far from the anchor it stands.
        float angle = 0;   ///< Which side of the anchor it prefers.
    };

    void shot_line(gridless::Point from, gridless::Point to, ui::Colour colour) const;

    ui::Canvas& canvas_;
    const ArenaProjection& view_;
    const gridless::Scenario& scenario_;
    float clock_;
    std::vector<Label> labels_;
    std::vector<ui::Rect> taken_;
    std::optional<ui::Vec2> endpoint_;
};

}  // namespace sortie::game
