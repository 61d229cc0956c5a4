#include "rulesets/grid/rules/area.hpp"

namespace sortie::grid {

CellSet struck_cells(const Scenario& scenario, const Aim& aim, Cell from, Cell to) {
    const Ability& ability = scenario.ability(aim.ability);
    CellSet cells;
    for (const Effect& effect : ability.effects) {
        if (effect.verb == Verb::push || effect.area == Area::self) continue;
        for_each_cell_of(ability, effect, {from, from, to, aim.dir},
                         [&](Cell cell) { cells.insert(cell); });
    }
    if (ability.kind != AimKind::self) cells.insert(to);
    return cells & scenario.setup.board.cells();
}

}  // namespace sortie::grid
