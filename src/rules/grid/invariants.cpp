#include "rules/grid/aim.hpp"
#include "rules/grid/movement.hpp"
#include "rules/grid/rules.hpp"

namespace sortie::grid {
namespace {

using Breach = std::optional<std::string_view>;

Breach check_intent(const Scenario& scenario, const State& state, const Piece& piece) {
    if (!piece.has_intent()) return std::nullopt;
    if (piece.side != Side::enemy) return "a piece that is no enemy has an intent";
    const auto same_order = [&](const Piece& other) { return other.order == piece.order; };
    if (state.pieces.find(same_order) != &piece) return "two intents share a number";
    const auto refusal =
        check_aim(scenario.content, state.board, piece.unit, piece.at, piece.intent);
    if (refusal && refusal != Refusal::off_board)
        return "an enemy has an intent it cannot carry out";
    return std::nullopt;
}

Breach check_piece(const Scenario& scenario, const State& state, const Piece& piece) {
    if (state.find(piece.id) != &piece) return "two pieces share an id";
    if (check_footing(state.board, scenario.unit(piece.unit), piece.at)) {
        return "a piece is off the board, on rock, or over a chasm without flying";
    }
    if (state.piece_at(piece.at) != &piece) return "two pieces share a cell";
    if (piece.hp < 1 || piece.hp > piece.max_hp) return "a piece's HP is outside 1 to its maximum";
    if (piece.id.index() >= scenario.setup.pieces.size() &&
        state.awaited[scenario.reinforcement_index(piece.id)]) {
        return "a piece on the board is also still to arrive";
    }
    return check_intent(scenario, state, piece);
}

}  // namespace

std::optional<std::string_view> broken_invariant(const Scenario& scenario, const State& state) {
    bool has_cargo = false;
    CellSet occupied;
    for (const Piece& piece : state.pieces) {
        if (const Breach breach = check_piece(scenario, state, piece)) return breach;
        has_cargo = has_cargo || scenario.unit(piece.unit).cargo;
        occupied.insert(piece.at);
    }
    if (occupied != state.occupied) return "an empty cell is marked as occupied";
    const int first_turn = state.phase == Phase::planning ? 0 : 1;
    if (state.turn < first_turn || state.turn > scenario.setup.turns) {
        return "the turn is outside the encounter's turns";
    }
    const bool beaten = !state.has(Side::squad) || (state.had_cargo && !has_cargo);
    if (beaten != (state.outcome == Outcome::lost)) return "the outcome does not fit the board";
    if (state.outcome == Outcome::ongoing && !state.has(Side::enemy) && state.awaited.none()) {
        return "the battle goes on without enemies";
    }
    return std::nullopt;
}

}  // namespace sortie::grid
