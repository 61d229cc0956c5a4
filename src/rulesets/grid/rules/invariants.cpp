#include "rulesets/grid/rules/aim.hpp"
#include "rulesets/grid/rules/mission.hpp"
#include "rulesets/grid/rules/movement.hpp"
#include "rulesets/grid/rules/rules.hpp"

namespace sortie::grid {
namespace {

using Breach = std::optional<std::string_view>;

Breach check_intent(const Scenario& scenario, const State& state, const Piece& piece) {
    if (!piece.has_intent()) return std::nullopt;
    if (piece.side != Side::enemy) return "a piece that is no enemy has an intent";
    const auto same_order = [&](const Piece& other) { return other.order == piece.order; };
    if (state.pieces.find(same_order) != &piece) return "two intents share a number";
    const auto refusal =
        check_aim(scenario.content, state.board, piece.unit, piece.at, piece.intent.aim());
    // A big piece's range counts from its nearest cell, which changes if it turns or shrinks.
    const auto is_big_user = [&](const Unit& unit) {
        return unit.size > 1 &&
               std::count(unit.abilities.begin(), unit.abilities.end(), piece.intent.ability) > 0;
    };
    const auto& units = scenario.content.units;
    const bool is_excused =
        refusal == Refusal::off_board ||
        (refusal == Refusal::out_of_range && std::any_of(units.begin(), units.end(), is_big_user));
    if (refusal && !is_excused) return "an enemy has an intent it cannot carry out";
    return std::nullopt;
}

Breach check_condition(const Scenario& scenario, const State& state, const Piece& piece) {
    const Content& content = scenario.content;
    if (!content.index.is_used && has_status(content, piece, standard::frozen) &&
        has_status(content, piece, standard::fire))
        return "a piece is both frozen and on fire";
    const int web = web_on(content, piece);
    const auto spins = [&](const Piece& other) {
        return other.order == web && scenario.ability(other.intent.ability).webs;
    };
    if (web != 0 && !state.any_piece(spins)) return "a web has no webber";
    for (const AbilityId ability : scenario.unit(piece.unit).abilities) {
        if (piece.spent != 0 && scenario.ability(ability).uses > 0 &&
            uses_left(scenario, piece, ability) < 0)
            return "an ability was used more often than it may be";
    }
    for (const StatusKind& status : scenario.content.statuses) {
        if (piece.counts.get(status.stacks_field) > status.most ||
            piece.counts.get(status.turns_field) > status.turns)
            return "a status has more stacks or turns than it may";
    }
    return check_intent(scenario, state, piece);
}

Breach check_board(const Board& board) {
    if (!(board.fire & (board.rock | board.chasm | board.water | board.fragile)).empty())
        return "fire burns on something other than plain ground";
    if (!((board.fire | board.smoke) - board.cells()).empty())
        return "fire or smoke is off the board";
    return std::nullopt;
}

/// Whether the battle can have been lost by running out of turns.
bool is_out_of_time(const Scenario& scenario, const State& state) {
    const Mission mission = scenario.setup.mission;
    return state.turn == scenario.setup.turns &&
           (mission == Mission::hold || mission == Mission::destroy);
}

Breach check_piece(const Scenario& scenario, const State& state, const Piece& piece) {
    if (state.find(piece.id) != &piece) return "two pieces share an id";
    if (check_footing(state.board, piece.body(), flies(scenario.content, piece))) {
        return "a piece is off the board, on rock, or over a chasm without flying";
    }
    if (piece.hp < 1 || piece.hp > piece.max_hp) return "a piece's HP is outside 1 to its maximum";
    if (scenario.is_summoned(piece.id)) {
        if (scenario.summon_serial(piece.id) >= state.summoned)
            return "a summoned piece has an id that is yet to be given out";
    } else if (piece.id.index() >= scenario.setup.pieces.size() &&
               state.awaited[scenario.reinforcement_index(piece.id)]) {
        return "a piece on the board is also still to arrive";
    }
    return check_condition(scenario, state, piece);
}

}  // namespace

std::optional<std::string_view> broken_invariant(const Scenario& scenario, const State& state) {
    CellSet occupied;
    for (const Piece& piece : state.pieces) {
        if (const Breach breach = check_piece(scenario, state, piece)) return breach;
        if (occupied.touches(piece.body())) return "two pieces share a cell";
        occupied |= CellSet(piece.body());
    }
    if (occupied != state.occupied) return "an empty cell is marked as occupied";
    if (const Breach breach = check_board(state.board)) return breach;
    const int first_turn = state.turn_in_view() > state.turn ? 0 : 1;
    const int last_turn = state.phase == Phase::deploy ? 0 : scenario.setup.turns;
    if (state.turn < first_turn || state.turn > last_turn) {
        return "the turn is outside the encounter's turns";
    }
    // What a condition reads can change between the moments at which it is judged.
    if (scenario.setup.has_conditions()) return std::nullopt;
    const Outcome decided = judge(scenario, state);
    const bool is_lost = state.outcome == Outcome::lost;
    if (decided == Outcome::lost ? !is_lost : is_lost && !is_out_of_time(scenario, state))
        return "the outcome does not fit the board";
    if (decided == Outcome::won && state.outcome == Outcome::ongoing)
        return "the battle goes on without enemies";
    if (decided != Outcome::won && state.outcome == Outcome::won &&
        !is_mission_done(scenario, state))
        return "the battle is won before its mission is done";
    return std::nullopt;
}

}  // namespace sortie::grid
