#include "rulesets/grid/lab/reach.hpp"

#include <algorithm>

#include "rulesets/grid/rules/aim.hpp"

namespace sortie::lab {
namespace {

using grid::Cell;
using grid::CellSet;
using grid::Placement;

bool does_nothing(const grid::Effect& effect) {
    return (effect.verb == grid::Verb::hit && effect.amount == 0) ||
           (effect.verb == grid::Verb::push && effect.way == grid::PushKind::none);
}

/// Whether it may matter far from where it is aimed, or be meant for an ally.
bool has_any_reach(const grid::Ability& ability) {
    using enum grid::Verb;
    return std::any_of(ability.effects.begin(), ability.effects.end(), [](const auto& effect) {
        const auto is_its = [&](grid::Verb verb) { return effect.verb == verb; };
        constexpr std::array far_reaching{repair, shield, dash, leap, summon, swap};
        return effect.area == grid::Area::pattern || effect.area == grid::Area::line ||
               std::any_of(far_reaching.begin(), far_reaching.end(), is_its);
    });
}

bool spreads(const grid::Ability& ability) {
    return std::any_of(ability.effects.begin(), ability.effects.end(), [](const auto& effect) {
        return effect.area != grid::Area::target || effect.way == grid::PushKind::outward ||
               effect.way == grid::PushKind::inward;
    });
}

}  // namespace

bool is_harmless(const grid::Ability& ability) {
    return !ability.webs &&
           std::all_of(ability.effects.begin(), ability.effects.end(), does_nothing);
}

GridReach::GridReach(const grid::Scenario& scenario)
    : scenario_(scenario), board_(scenario.setup.board) {
    board_.rock -= board_.fragile;
}

CellSet GridReach::stands(const Placement& piece) const {
    const grid::Unit& unit = scenario_.unit(piece.unit);
    CellSet cells = unit.cargo ? drive(piece) : CellSet(piece.at);
    if (piece.side == grid::Side::squad) cells |= scenario_.setup.deploy;
    if (unit.move == 0 || piece.side == grid::Side::neutral) return cells;
    const CellSet open = unit.flying ? board_.cells() : footing(unit);
    for (CellSet before; before != cells;) {
        before = cells;
        cells |= cells.with_neighbours() & open;
    }
    return cells - board_.rock;
}

CellSet GridReach::drive(const Placement& cargo) const {
    const grid::Setup& setup = scenario_.setup;
    const CellSet open = footing(scenario_.unit(cargo.unit));
    CellSet cells(cargo.at);
    Cell at = cargo.at;
    for (int turn = 0; setup.mission == grid::Mission::escort && turn < setup.turns; ++turn) {
        if (setup.zone.contains(at) || !open.contains(step(at, setup.heading))) break;
        at = step(at, setup.heading);
        cells.insert(at);
    }
    return cells;
}

CellSet GridReach::threatens(PieceId id) const {
    const Placement& placed = scenario_.placement(id);
    const grid::Piece piece = new_piece(scenario_, id, placed.side, placed.at);
    CellSet cells;
    stands(placed).for_each([&](Cell from) {
        if (cells == board_.cells()) return;
        for_each_aim(scenario_, board_, piece, from,
                     [&](const grid::Ability& ability, grid::Intent aim) {
                         if (!is_harmless(ability)) cells |= touched(ability, from, aim);
                     });
    });
    return cells;
}

CellSet GridReach::footing(const grid::Unit& unit) const {
    return board_.cells() - (unit.flying ? board_.rock : board_.rock | board_.chasm);
}

CellSet GridReach::touched(const grid::Ability& ability, Cell from, grid::Intent aim) const {
    if (has_any_reach(ability)) return board_.cells();
    const Cell last = target_cell(ability, board_, {}, from, aim);
    CellSet cells(last);
    if (ability.kind == grid::AimKind::projectile || ability.kind == grid::AimKind::beam) {
        for (int distance = 1; distance < steps_between(from, last); ++distance)
            cells.insert(step(from, aim.dir, distance));
    }
    return spreads(ability) ? cells.with_neighbours() & board_.cells() : cells;
}

}  // namespace sortie::lab
