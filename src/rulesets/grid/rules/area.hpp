#pragma once

#include <optional>

#include "rulesets/grid/rules/scenario.hpp"

namespace sortie::grid {

/// Where one attack is made from and to. An effect's area is laid out on it.
struct AttackGeometry {
    Cell origin;    ///< Where the attacker stood as it attacked.
    Cell attacker;  ///< Where it stands now.
    Cell target;
    Dir dir = Dir::north;
};

/// `target` stands for more where one cell would make no sense.
inline Area area_of(const Ability& ability, const Effect& effect) {
    if (effect.area != Area::target) return effect.area;
    const bool radiates = effect.way == PushKind::outward || effect.way == PushKind::inward;
    if (effect.verb == Verb::push && radiates) return Area::around;
    return ability.kind == AimKind::beam ? Area::line : Area::target;
}

/// Calls `visit(cell)` for the effect's cells in their order. Some may be off the board.
template <class Visitor>
void for_each_cell_of(const Ability& ability, const Effect& effect, const AttackGeometry& geometry,
                      Visitor visit) {
    const Cell target = geometry.target;
    const Dir right = to_the_right(geometry.dir);
    const Area area = area_of(ability, effect);
    if (area == Area::target || area == Area::row || area == Area::cross) visit(target);
    switch (area) {
        case Area::target: break;
        case Area::self: visit(geometry.attacker); break;
        case Area::origin: visit(geometry.origin); break;
        case Area::line:  // From the far end, so that a row of pieces is pushed without bumping.
            for (Cell cell = target; cell != geometry.origin; cell = step(cell, geometry.dir, -1))
                visit(cell);
            break;
        case Area::beyond: visit(step(target, geometry.dir)); break;
        case Area::sides:
        case Area::row:
            for (const int side : {-1, 1}) visit(step(target, right, side));
            break;
        case Area::around:
        case Area::cross:
            for (const Dir dir : all_dirs) visit(step(target, dir));
            break;
        case Area::pattern:
            for (const Offset offset : effect.pattern)
                visit(step(step(target, geometry.dir, offset.ahead), right, offset.right));
            break;
    }
}

/// The cells to mark for an attack: its target, and the areas of all but its pushes.
CellSet struck_cells(const Scenario& scenario, const Aim& aim, Cell from, Cell to);

/// The way from `centre` to `cell`, along the longer axis. Nothing on a diagonal, or at the centre.
inline std::optional<Dir> outward_from(Cell centre, Cell cell) {
    const int east = cell.x - centre.x;
    const int south = cell.y - centre.y;
    if (east * east == south * south) return std::nullopt;
    if (east * east > south * south) return east > 0 ? Dir::east : Dir::west;
    return south > 0 ? Dir::south : Dir::north;
}

}  // namespace sortie::grid
