#include "rulesets/grid/rules/aim.hpp"

namespace sortie::grid {

std::optional<Refusal> check_aim(const Content& content, const Board& board, UnitId unit, Cell from,
                                 const Aim& aim) {
    const auto& owned = content.units[unit.index()].abilities;
    if (std::find(owned.begin(), owned.end(), aim.ability) == owned.end()) {
        return Refusal::no_ability;
    }
    const Ability& ability = content.abilities[aim.ability.index()];
    if (aim.distance.has_value() != (ability.kind == AimKind::artillery)) return Refusal::bad_aim;
    if (ability.kind == AimKind::self && aim.dir != Dir::north) return Refusal::bad_aim;
    if (aim.distance &&
        (*aim.distance < ability.range.nearest || *aim.distance > ability.range.farthest)) {
        return Refusal::out_of_range;
    }
    if (!aims_on_board(ability, board, step(from, aim.dir, aim.distance.value_or(1))))
        return Refusal::off_board;
    return std::nullopt;
}

std::vector<Aim> legal_aims(const Scenario& scenario, const Board& board, const Piece& piece) {
    std::vector<Aim> aims;
    for_each_aim(scenario, board, piece, piece.at,
                 [&](const Ability&, Intent aim) { aims.push_back(aim.aim()); });
    return aims;
}

std::optional<Cell> intent_target(const Scenario& scenario, const State& state, const Piece& piece,
                                  Sink events) {
    if (!piece.has_intent() || misfire(scenario, state.board, piece)) return std::nullopt;
    return target_cell(scenario.ability(piece.intent.ability), state.board, state.occupied,
                       piece.at, piece.intent, events);
}

}  // namespace sortie::grid
