#pragma once

#include <utility>
#include <vector>

#include "game/battle/hud.hpp"
#include "rules/gridless/rules.hpp"

namespace sortie::game {

/// The sidebar of a gridless battle: the score, the objectives, and a card for each piece.
class GridlessPanel {
public:
    GridlessPanel(const ui::Rect& area, const gridless::Scenario& scenario,
                  const gridless::State& scene, std::optional<PieceId> selected);

    std::optional<PieceId> piece_at(ui::Vec2 point) const;
    const ui::Rect& pieces_area() const { return pieces_area_; }
    void draw_score(ui::Canvas& canvas) const;
    void draw_pieces(ui::Canvas& canvas, ui::Vec2 pointer) const;

private:
    void draw_tall_card(ui::Canvas& canvas, const ui::Rect& area, const gridless::Piece& piece,
                        const PieceCard& card) const;
    /// For a squad, whose pieces would not all fit.
    void draw_slim_card(ui::Canvas& canvas, const ui::Rect& area, const gridless::Piece& piece,
                        const PieceCard& card) const;

    const gridless::Scenario& scenario_;
    const gridless::State& scene_;
    std::optional<PieceId> selected_;
    ui::Rect score_area_;
    ui::Rect pieces_area_;
    std::size_t listed_ = 0;
    std::vector<std::pair<ui::Rect, PieceId>> cards_;
};

}  // namespace sortie::game
