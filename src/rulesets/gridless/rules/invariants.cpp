#include "rulesets/gridless/rules/movement.hpp"
#include "rulesets/gridless/rules/round.hpp"
#include "rulesets/gridless/rules/rules.hpp"

namespace sortie::gridless {
namespace {

using Breach = std::optional<std::string_view>;

Breach broken_intent(const Scenario& scenario, const State& state, const Piece& piece) {
    const Intent& intent = piece.intent;
    if (piece.side == Side::neutral || !scenario.unit(piece.unit).has_ability(intent.ability) ||
        !scenario.ability(intent.ability).announced)
        return "a piece has announced an ability that it cannot";
    const Ability& ability = scenario.ability(intent.ability);
    if (ability.kind == Flight::shot && intent.direction == Point{})
        return "an announced shot has no direction";
    // A rule may have changed its range or its body since.
    if (!scenario.has_mechanics() &&
        intent.distance !=
            aimed(scenario, state, piece, intent.ability, piece.at + intent.direction).distance)
        return "an announced attack has the wrong distance";
    const auto shares_number = [&](const Piece& other) {
        return other.id != piece.id && other.side == piece.side &&
               other.intent.order == intent.order;
    };
    if (state.pieces.find(shares_number) != nullptr) return "two announced attacks share a number";
    return std::nullopt;
}

Breach broken_piece(const Scenario& scenario, const State& state, const Piece& piece) {
    const Unit& unit = scenario.unit(piece.unit);
    if (state.find(piece.id) != &piece) return "two pieces share an id";
    if (!scenario.setup.in_arena(piece.at, unit.radius)) return "a piece is outside the arena";
    if (!fits(scenario, state, piece, piece.at)) return "a piece overlaps terrain or another piece";
    if (piece.hp < 1 || piece.hp > piece.max_hp) return "a piece's HP is outside 1 to its maximum";
    if (piece.ap > (scenario.has_mechanics() ? max_ap : full_ap(scenario, state, piece)))
        return "a piece has more AP than its unit";
    if (scenario.is_summoned(piece.id) && scenario.summon_serial(piece.id) >= state.summoned)
        return "a summoned piece has an id that is yet to be given out";
    const auto disagrees = [&](const Piece& other) {
        return other.side == piece.side && other.ap != piece.ap;
    };
    if (scenario.setup.pool.of(piece.side) > 0 && state.pieces.find(disagrees) != nullptr)
        return "two pieces that share a pool have different AP";
    return piece.has_intent() ? broken_intent(scenario, state, piece) : std::nullopt;
}

bool fits_outcome(const Scenario& scenario, const State& state) {
    const Setup& setup = scenario.setup;
    // What a condition reads can change between the moments at which it is judged.
    if (setup.has_conditions()) return true;
    if (state.outcome == Outcome::ongoing)
        return judge_score(setup, state.score, state.turn - 1) == Outcome::ongoing;
    return state.outcome == judge_score(setup, state.score, state.turn) ||
           state.outcome == judge(scenario, state);
}

}  // namespace

std::optional<std::string_view> broken_invariant(const Scenario& scenario, const State& state) {
    for (const Piece& piece : state.pieces) {
        if (const Breach breach = broken_piece(scenario, state, piece)) return breach;
    }
    if (state.phase == Side::neutral || (state.hot_seat && state.phase != Side::red))
        return "the side to act is not one that can";
    if (state.turn < 1 || state.turn > scenario.setup.turns)
        return "the turn is outside the encounter's turns";
    const int on_offer = state.turn * static_cast<int>(scenario.setup.objectives.size());
    if (state.score.blue + state.score.red > on_offer) return "more points were won than offered";
    if (!fits_outcome(scenario, state)) return "the outcome does not fit the score";
    return std::nullopt;
}

}  // namespace sortie::gridless
