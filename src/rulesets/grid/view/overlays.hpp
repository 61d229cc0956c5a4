#pragma once

#include <vector>

#include "rulesets/grid/view/forecast.hpp"
#include "rulesets/grid/view/projection.hpp"
#include "rulesets/grid/view/sprite.hpp"

namespace sortie::grid {

/// Everything that is drawn on the board to explain it.
class GridOverlays {
public:
    GridOverlays(ui::Canvas& canvas, const IsoProjection& view, const Scenario& scenario,
                 float clock)
        : canvas_(canvas), view_(view), scenario_(scenario), clock_(clock) {}

    // On the ground, under the pieces.
    void offer(const std::vector<Cell>& cells, bool is_aiming, float opacity) const;
    void reach(const EnemyReach& cells) const;
    void highlight(Cell cell) const;
    void outline(Cell cell, ui::Colour colour) const;
    void threatened_cells(const std::vector<Threat>& threats) const;
    /// The cells to deploy on, and those of the mission.
    /// How far the piece's auras, and its triggers about others, reach.
    void auras(const State& scene, const Piece& piece) const;
    void zones(const State& scene) const;
    void arrival_markers(const State& scene) const;
    void preview_ground(const std::vector<Event>& events) const;

    // Over the pieces.
    /// Where keys or a pad point, which a piece on the cell would otherwise hide.
    void cursor(Cell cell, bool is_over_piece) const;
    void threat_arrows(const std::vector<Threat>& threats, std::optional<PieceId> singled_out,
                       float opacity = 1) const;
    void preview_arrows(const std::vector<Event>& events) const;

    // Each of these keeps off the labels that those before it have drawn.
    /// HP and attack numbers, with what a preview would do to them.
    void status(const std::vector<PieceSprite>& sprites,
                const std::vector<PieceForecast>& forecasts);
    void threat_numbers(const std::vector<Threat>& threats);
    void fate_chips(const std::vector<PieceForecast>& forecasts);
    void step_number(int value, Cell cell);

private:
    /// The area, or the nearest place to it that is free. It is then taken.
    ui::Rect claim(const ui::Rect& wanted);
    void number(int value, ui::Vec2 at, float radius, ui::Colour colour);
    /// An arrow's width, which is less on a small board.
    float scaled(float width) const { return width * std::clamp(view_.art(1.4F), 0.6F, 1.0F); }
    void attack_arrow(Cell from, Cell to, AbilityId ability, ui::Colour colour) const;
    void danger(Cell cell, ui::Colour colour) const;

    ui::Canvas& canvas_;
    const IsoProjection& view_;
    const Scenario& scenario_;
    float clock_;
    std::vector<ui::Rect> taken_;
};

/// How high a lob between two cells rises, in art units.
float lob_height(Cell from, Cell to);
inline bool is_lobbed(const Ability& ability) {
    return ability.has_distance() && !ability.needs_sight;
}

}  // namespace sortie::grid
