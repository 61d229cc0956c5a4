#pragma once

#include <utility>
#include <vector>

#include "rulesets/gridless/rules/rules.hpp"
#include "view/battle/hud.hpp"

namespace sortie::gridless {

/// The sidebar of a gridless battle: the score, the objectives, and a card for each piece.
class GridlessPanel {
public:
    GridlessPanel(const ui::Rect& area, const Scenario& scenario, const State& scene,
                  std::optional<PieceId> selected);

    std::optional<PieceId> piece_at(ui::Vec2 point) const;
    const ui::Rect& pieces_area() const { return pieces_area_; }
    void draw_score(ui::Canvas& canvas) const;
    void draw_pieces(ui::Canvas& canvas, ui::Vec2 pointer) const;

private:
    const Scenario& scenario_;
    const State& scene_;
    std::optional<PieceId> selected_;
    ui::Rect score_area_;
    ui::Rect pieces_area_;
    std::size_t listed_ = 0;
    std::vector<std::pair<ui::Rect, PieceId>> cards_;
};

}  // namespace sortie::gridless
