#include "rules/grid/aim.hpp"

#include <algorithm>

namespace sortie::grid {

std::optional<Refusal> check_aim(const Content& content, const Board& board, UnitId unit, Cell from,
                                 const Aim& aim) {
    const auto& owned = content.units[unit.index()].abilities;
    if (std::find(owned.begin(), owned.end(), aim.ability) == owned.end()) {
        return Refusal::no_ability;
    }
    const Ability& ability = content.abilities[aim.ability.index()];
    if (aim.distance.has_value() != (ability.kind == AimKind::artillery)) return Refusal::bad_aim;
    if (aim.distance &&
        (*aim.distance < ability.range.nearest || *aim.distance > ability.range.farthest)) {
        return Refusal::out_of_range;
    }
    if (!board.contains(step(from, aim.dir, aim.distance.value_or(1)))) return Refusal::off_board;
    return std::nullopt;
}

std::vector<Aim> legal_aims(const Content& content, const Board& board, UnitId unit, Cell from) {
    std::vector<Aim> aims;
    const auto offer = [&](const Aim& aim) {
        if (!check_aim(content, board, unit, from, aim)) aims.push_back(aim);
    };
    for (const AbilityId ability : content.units[unit.index()].abilities) {
        for (const Dir dir : all_dirs) {
            if (content.abilities[ability.index()].kind != AimKind::artillery) {
                offer({ability, dir, std::nullopt});
                continue;
            }
            for (int distance = 1; board.contains(step(from, dir, distance)); ++distance) {
                offer({ability, dir, static_cast<std::int16_t>(distance)});
            }
        }
    }
    return aims;
}

Cell target_cell(const Scenario& scenario, const State& state, Cell from, const Aim& aim) {
    Cell cell = step(from, aim.dir, aim.distance.value_or(1));
    if (scenario.ability(aim.ability).kind != AimKind::projectile) return cell;
    while (state.board.terrain[cell] != Terrain::rock && state.piece_at(cell) == nullptr &&
           state.board.contains(step(cell, aim.dir))) {
        cell = step(cell, aim.dir);
    }
    return cell;
}

std::optional<Cell> intent_target(const Scenario& scenario, const State& state,
                                  const Piece& piece) {
    if (!piece.has_intent() ||
        check_aim(scenario.content, state.board, piece.unit, piece.at, piece.intent)) {
        return std::nullopt;
    }
    return target_cell(scenario, state, piece.at, piece.intent);
}

}  // namespace sortie::grid
