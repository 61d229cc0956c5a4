#pragma once

#include <optional>

#include "rulesets/grid/rules/piece.hpp"

namespace sortie::grid {

/// Where one attack is made from and to. An effect's area is laid out on it.
struct AttackGeometry {
    Cell origin;    ///< Where the attack left the attacker.
    Cell attacker;  ///< Where it stands now.
    Cell target;
    Dir dir = Dir::north;
    int width = 1;  ///< Of the target, to the right: a big piece strikes with a whole side.
    int size = 1;   ///< Of the target, if it is a big piece's own body.
};

/// The cell of the attacker's body that the attack leaves from.
[[gnu::noinline]] Cell big_muzzle_of(AimKind kind, Body body, Intent aim);
inline Cell muzzle_of(AimKind kind, Body body, Intent aim) {
    return body.size == 1 ? body.at : big_muzzle_of(kind, body, aim);
}

inline AttackGeometry geometry_of(AimKind kind, Body body, Intent aim, Cell target) {
    return {muzzle_of(kind, body, aim),
            body.at,
            target,
            aim.dir,
            kind == AimKind::melee ? body.size : 1,
            kind == AimKind::self ? body.size : 1};
}

/// `target` stands for more where one cell would make no sense.
inline Area area_of(AimKind kind, const Effect& effect) {
    if (effect.area != Area::target) return effect.area;
    const bool radiates = effect.way == PushKind::outward || effect.way == PushKind::inward;
    if (effect.verb == Verb::push && radiates) return Area::around;
    return kind == AimKind::beam ? Area::line : Area::target;
}

/// Calls `visit(cell)` for the effect's cells in their order. Some may be off the board. Of an area
/// that depends on where pieces stand, it gives only the target cell.
template <class Visitor>
void for_each_cell_of(AimKind kind, const Effect& effect, const AttackGeometry& geometry,
                      Visitor visit) {
    const Cell target = geometry.target;
    const Dir right = to_the_right(geometry.dir);
    const Area area = area_of(kind, effect);
    if (area == Area::row || area == Area::cross) visit(target);
    switch (area) {
        case Area::target:
        case Area::other:
        case Area::chain:
        case Area::all:
            for (int i = 0; i < geometry.width; ++i) visit(step(target, right, i));
            break;
        case Area::self: visit(geometry.attacker); break;
        case Area::origin: visit(geometry.origin); break;
        case Area::line:  // From the far end, so that a row of pieces is pushed without bumping.
            for (int i = 0; i < steps_along(geometry.origin, target, geometry.dir); ++i)
                visit(step(target, geometry.dir, -i));
            break;
        case Area::beyond: visit(step(target, geometry.dir)); break;
        case Area::sides:
        case Area::row:
            for (const int side : {-1, 1}) visit(step(target, right, side));
            break;
        case Area::around:
        case Area::cross: for_each_cell_around({target, geometry.size}, visit); break;
        case Area::pattern:
            for (const Offset offset : effect.pattern)
                visit(step(step(target, geometry.dir, offset.ahead), right, offset.right));
            break;
        case Area::cells: effect.cells.for_each(visit); break;
    }
}

/// Whether the effect goes by the direction of its attack, or from a trigger's `self` to its
/// `other`.
bool goes_by_heading(AimKind kind, const Effect& effect);
/// Whether a trigger's effect goes by where its holder stands.
bool goes_by_holder(const Effect& effect);

/// What an ability's effects go by, besides the cells that they look at: the target cell alone, the
/// attack's direction too, or also where the attacker stands.
enum class AimBasis : std::uint8_t { target, direction, origin };
AimBasis basis_of(const Ability& ability);

/// The cells to mark for an attack: its target, and the areas of all but its pushes.
CellSet struck_cells(const Scenario& scenario, const Aim& aim, Body from, Cell to);

/// The way from `centre` to `cell`, along the longer axis. Nothing on a diagonal, or at the centre.
inline std::optional<Dir> outward_from(Cell centre, Cell cell) {
    const int east = cell.x - centre.x;
    const int south = cell.y - centre.y;
    if (east * east == south * south) return std::nullopt;
    return heading_from(centre, cell);
}

}  // namespace sortie::grid
