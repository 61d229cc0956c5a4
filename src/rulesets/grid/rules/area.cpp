#include "rulesets/grid/rules/area.hpp"

namespace sortie::grid {

Cell big_muzzle_of(AimKind kind, Body body, Intent aim) {
    if (kind == AimKind::self) return body.at;
    const Dir right = to_the_right(aim.dir);
    if (kind == AimKind::ranged)
        return body.nearest_to(step(step(body.at, aim.dir, aim.distance), right, aim.aside));
    return step(body.front_left(aim.dir), right, kind == AimKind::melee ? 0 : (body.size - 1) / 2);
}

CellSet struck_cells(const Scenario& scenario, const Aim& aim, Body from, Cell to) {
    const Ability& ability = scenario.ability(aim.ability);
    CellSet cells;
    for (const Effect& effect : ability.effects) {
        if (effect.verb == Verb::push || effect.area == Area::self ||
            operand_of(effect.verb) == Operand::battle)
            continue;
        for_each_cell_of(ability.kind, effect,
                         geometry_of(ability.kind, from, Intent::of(aim, from.at), to),
                         [&](Cell cell) { cells.insert(cell); });
    }
    if (ability.kind != AimKind::self) cells.insert(to);
    return cells & scenario.setup.board.cells();
}

}  // namespace sortie::grid
