#pragma once

#include <vector>

#include "rulesets/grid/view/forecast.hpp"
#include "rulesets/grid/view/projection.hpp"

namespace sortie::grid {

/// The way that an attack takes across the screen, from its attacker to the edge of its target.
struct AttackLine {
    ui::Path path;
    bool is_lob = false;
    ui::Colour colour = {};
    const Threat* threat = nullptr;
};

/// `aside` is how far it runs from the middle of its row or column, in cells. A lob goes higher
/// instead.
AttackLine attack_line(const BoardProjection& view, const Ability& ability, Body from, Cell to,
                       float aside = 0);

/// One for each attack with a target. Those that share a stretch of a row or a column run side by
/// side, each in its own lane.
std::vector<AttackLine> attack_lines(const BoardProjection& view, const Scenario& scenario,
                                     const std::vector<Threat>& threats);

/// A shot's shaft passes behind the pieces, so that it hides none.
void draw_behind_pieces(ui::Canvas& canvas, const BoardProjection& view,
                        const std::vector<AttackLine>& lines, float clock);
/// The arrowheads, and the dotted arcs of lobs.
void draw_over_pieces(ui::Canvas& canvas, const BoardProjection& view,
                      const std::vector<AttackLine>& lines, float clock);

/// How high a lob between two cells rises, in art units.
float lob_height(Cell from, Cell to);
inline bool is_lobbed(const Ability& ability) {
    return ability.has_distance() && !ability.needs_sight;
}

}  // namespace sortie::grid
