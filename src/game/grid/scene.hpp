#pragma once

#include <span>

#include "game/grid/motion.hpp"
#include "game/grid/overlays.hpp"

namespace sortie::game {

/// A board that takes no orders, as large as fits the area, with the `plan` as ghosts.
void draw_scene(ui::Canvas& canvas, const ui::Rect& area, const grid::Scenario& scenario,
                const GridTimeline& timeline, const ui::Effects& effects,
                std::span<const grid::Action> plan, float clock);

/// A legal plan: a ghost where each move ends, an arrow for each attack and push, and their order.
class PlanGhosts {
public:
    PlanGhosts(const grid::Scenario& scenario, grid::State state,
               std::span<const grid::Action> plan);

    void add_figures(std::vector<Figure>& figures, float clock) const;
    void draw_ground(const GridOverlays& overlays) const { overlays.preview_ground(events_); }
    void draw_arrows(const GridOverlays& overlays) const { overlays.preview_arrows(events_); }
    void draw_numbers(GridOverlays& overlays) const;

private:
    const grid::Scenario& scenario_;
    std::vector<grid::Event> events_;
    std::vector<grid::Piece> moved_;
    std::vector<grid::Cell> numbered_;  ///< Where each action ends.
};

void draw_effects(ui::Canvas& canvas, const IsoProjection& view, const ui::Effects& effects);

}  // namespace sortie::game
