#pragma once

#include <utility>
#include <vector>

#include "rulesets/gridless/rules/rules.hpp"
#include "view/battle/hud.hpp"

namespace sortie::gridless {

/// The sidebar of a gridless battle: the score, the objectives, and a card for each piece.
/// An area that is only a strip has the cards alone, side by side.
class GridlessPanel {
public:
    GridlessPanel(const ui::Rect& area, const Scenario& scenario, const State& scene,
                  std::optional<PieceId> selected);

    std::optional<PieceId> piece_at(ui::Vec2 point) const;
    const ui::Rect& pieces_area() const { return pieces_area_; }
    void draw_score(ui::Canvas& canvas) const;
    /// The score on one line, and who holds each objective.
    void draw_score_strip(ui::Canvas& canvas, const ui::Rect& area) const;
    void draw_pieces(ui::Canvas& canvas, ui::Vec2 pointer) const;
    /// Of the last card.
    float bottom() const { return cards_.empty() ? pieces_area_.y : cards_.back().first.bottom(); }

private:
    bool counts_pieces() const;
    int tally(Side side) const;
    void draw_piece(ui::Canvas& canvas, const ui::Rect& area, const Piece& piece,
                    ui::Vec2 pointer) const;

    const Scenario& scenario_;
    const State& scene_;
    std::optional<PieceId> selected_;
    bool is_strip_;
    ui::Rect score_area_;
    ui::Rect pieces_area_;
    std::size_t listed_ = 0;
    std::vector<std::pair<ui::Rect, PieceId>> cards_;
};

}  // namespace sortie::gridless
