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
    void draw(ui::Canvas& canvas, ui::Vec2 pointer) const;

private:
    void draw_score(ui::Canvas& canvas) const;

    const gridless::Scenario& scenario_;
    const gridless::State& scene_;
    std::optional<PieceId> selected_;
    ui::Rect score_area_;
    ui::Rect pieces_area_;
    std::vector<std::pair<ui::Rect, PieceId>> cards_;
};

}  // namespace sortie::game
