#include "rulesets/grid/rules/area.hpp"

namespace sortie::grid {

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
