#pragma once

#include <vector>

#include "rulesets/grid/view/attack_lines.hpp"
#include "rulesets/grid/view/nameplate.hpp"

namespace sortie::grid {

/// Everything that is drawn on the board to explain it.
class GridOverlays {
public:
    GridOverlays(ui::Canvas& canvas, const BoardProjection& view, const Scenario& scenario,
                 float clock)
        : canvas_(canvas), view_(view), scenario_(scenario), clock_(clock) {}

    // On the ground, under the pieces.
    /// Where a piece can go: one outline, with a dot on each cell.
    void range(const CellSet& cells, float opacity) const;
    void aims(const std::vector<Cell>& cells, float opacity) const;
    void reach(const EnemyReach& cells) const;
    void highlight(Cell cell) const;
    void outline(Cell cell, ui::Colour colour) const;
    void threatened_cells(const std::vector<Threat>& threats) const;
    /// How far the piece's auras, and its triggers about others, reach.
    void auras(const State& scene, const Piece& piece) const;
    /// The cells to deploy on, and those of the mission.
    void zones(const State& scene) const;
    void arrival_markers(const State& scene) const;
    void preview_ground(const std::vector<Event>& events) const;

    // Over the pieces.
    /// Where keys or a pad point, which a piece on the cell would otherwise hide.
    void cursor(Cell cell, bool is_over_piece) const;
    void preview_arrows(const std::vector<Event>& events) const;

    void nameplates(const std::vector<PieceSprite>& sprites, const Prospects& prospects = {});
    // These keep off the plates, and off each other.
    /// A hazard has no piece to wear its number, so its cells do.
    void hazard_numbers(const std::vector<Threat>& threats);
    void step_number(int value, Cell cell);

private:
    /// The area, or the nearest place to it that is free. It is then taken. Nothing if out of view.
    std::optional<ui::Rect> claim(const ui::Rect& wanted);
    /// Each side of a cell that is on the edge of the region.
    std::vector<ui::Path> border_of(const CellSet& region) const;
    /// An arrow's width, which is less on a small board.
    float scaled(float width) const { return width * std::clamp(view_.art(1.4F), 0.6F, 1.0F); }
    void danger(Cell cell, ui::Colour colour) const;

    ui::Canvas& canvas_;
    const BoardProjection& view_;
    const Scenario& scenario_;
    float clock_;
    std::vector<ui::Rect> taken_;
};

}  // namespace sortie::grid
