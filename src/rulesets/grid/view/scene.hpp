#pragma once

#include <span>

#include "rulesets/grid/view/motion.hpp"
#include "rulesets/grid/view/overlays.hpp"

namespace sortie::grid {

/// A board that takes no orders, as large as fits the area, with the `plan` as ghosts.
void draw_scene(ui::Canvas& canvas, const ui::Rect& area, SceneUse use, const Scenario& scenario,
                const GridTimeline& timeline, const ui::Effects& effects,
                std::span<const Action> plan, float clock);

/// A legal plan: a ghost where each move ends, an arrow for each attack and push, and their order.
class PlanGhosts {
public:
    PlanGhosts(const Scenario& scenario, State state, std::span<const Action> plan);

    void add_sprites(std::vector<PieceSprite>& sprites, float clock) const;
    void draw_ground(const GridOverlays& overlays) const { overlays.preview_ground(events_); }
    void draw_arrows(const GridOverlays& overlays) const { overlays.preview_arrows(events_); }
    void draw_numbers(GridOverlays& overlays) const;

private:
    const Scenario& scenario_;
    std::vector<Event> events_;
    std::vector<Piece> moved_;
    std::vector<Cell> numbered_;  ///< Where each action ends.
};

void draw_effects(ui::Canvas& canvas, const BoardProjection& view, const ui::Effects& effects);

}  // namespace sortie::grid
