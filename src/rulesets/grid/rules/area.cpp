#include "rulesets/grid/rules/area.hpp"

namespace sortie::grid {

Cell big_muzzle_of(AimKind kind, Body body, Intent aim) {
    if (kind == AimKind::self) return body.at;
    const Dir right = to_the_right(aim.dir);
    if (kind == AimKind::ranged)
        return body.nearest_to(step(step(body.at, aim.dir, aim.distance), right, aim.aside));
    return step(body.front_left(aim.dir), right, kind == AimKind::melee ? 0 : (body.size - 1) / 2);
}

bool goes_by_heading(AimKind kind, const Effect& effect) {
    constexpr EnumSet<Area> aimed_areas{Area::line, Area::beyond, Area::sides, Area::row,
                                        Area::pattern};
    constexpr EnumSet<PushKind> aimed_ways{PushKind::forward, PushKind::back, PushKind::left,
                                           PushKind::right};
    return aimed_areas.contains(area_of(kind, effect)) || facts_of(effect.verb).starts_at_user ||
           (effect.verb == Verb::push && aimed_ways.contains(effect.way));
}

bool goes_by_holder(const Effect& effect) {
    constexpr EnumSet<Area> found_elsewhere{Area::other, Area::all, Area::cells};
    return operand_of(effect.verb) != Operand::battle &&
           (!found_elsewhere.contains(effect.area) || moves_pieces(effect.verb) ||
            effect.verb == Verb::turn);
}

AimBasis basis_of(const Ability& ability) {
    constexpr EnumSet<Area> laid_from_user{Area::self, Area::origin, Area::line};
    AimBasis basis = AimBasis::target;
    for (const Effect& effect : ability.effects) {
        if (laid_from_user.contains(area_of(ability.kind, effect)) ||
            facts_of(effect.verb).starts_at_user)
            return AimBasis::origin;
        if (goes_by_heading(ability.kind, effect) || effect.way == PushKind::onward)
            basis = AimBasis::direction;
    }
    return basis;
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
