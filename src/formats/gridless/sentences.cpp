#include "formats/gridless/sentences.hpp"

#include <fmt/core.h>

#include "core/overloaded.hpp"
#include "formats/decimal.hpp"
#include "formats/gridless/notation.hpp"

namespace sortie::formats {
namespace {

using namespace gridless;

std::string result_text(Outcome outcome) {
    return outcome == Outcome::draw ? "it is a draw" : fmt::format("{} wins", keyword(outcome));
}

std::string explain_move(const Scenario& scenario, const Piece& piece, Point to, Refusal refusal) {
    const std::string& name = scenario.name_of(piece.id);
    if (refusal == Refusal::same_place) return name + " already stands at " + point_text(to);
    if (refusal == Refusal::out_of_arena) {
        return "that point is outside the arena, which runs from (0, 0) to " +
               point_text(scenario.setup.arena);
    }
    return fmt::format("{} is too far: it is {} m away, and {} moves at most {} m", point_text(to),
                       millionths_text(distance(piece.at, to)), name,
                       millionths_text(scenario.unit(piece.unit).move));
}

std::string explain_shot(const Scenario& scenario, const Piece& piece, PieceId target_id,
                         const Piece* target, Refusal refusal) {
    const std::string& name = scenario.name_of(target_id);
    if (target == nullptr) return name + " is gone";
    if (refusal == Refusal::bad_target)
        return name + " is on your own side, and only a red piece can be shot";
    return fmt::format("{} is out of range: it is {} m away, and {} shoots at most {} m", name,
                       millionths_text(distance(piece.at, target->at)), scenario.name_of(piece.id),
                       millionths_text(scenario.unit(piece.unit).range));
}

}  // namespace

std::string explain(const Scenario& scenario, const State& state, const Action& action,
                    Refusal refusal) {
    if (refusal == Refusal::battle_over) return "the battle is over: " + result_text(state.outcome);
    const auto* move = std::get_if<Move>(&action);
    const PieceId id = move != nullptr ? move->id : std::get<Shoot>(action).id;
    const Piece* piece = state.find(id);
    if (piece == nullptr) return scenario.name_of(id) + " is gone";
    if (refusal == Refusal::not_yours) return scenario.name_of(id) + " is red, and you play blue";
    if (refusal == Refusal::no_ap) return scenario.name_of(id) + " has no AP left";
    if (move != nullptr) return explain_move(scenario, *piece, move->to, refusal);
    const PieceId target = std::get<Shoot>(action).target;
    return explain_shot(scenario, *piece, target, state.find(target), refusal);
}

std::string narrate(const Scenario& scenario, const Event& event, const Naming& naming) {
    const auto name = [&](PieceId id) { return naming.of(scenario, id); };
    return visit_cases(
        event, [&](const Moved& e) { return name(e.id) + " moves to " + point_text(e.to); },
        [&](const Shot& e) { return name(e.id) + " shoots " + name(e.target); },
        [&](const Damaged& e) {
            return fmt::format("{} loses {} HP, and has {}", name(e.id), e.amount, e.hp);
        },
        [&](const Died& e) { return name(e.id) + " is destroyed"; },
        [&](const Scored& e) {
            const bool held = e.status == Status::blue || e.status == Status::red;
            return fmt::format("{} is {}{}: blue {}, red {}", scenario.objective(e.objective).id,
                               held ? "held by " : "", keyword(e.status), e.score.blue,
                               e.score.red);
        },
        [](const TurnBegan& e) { return fmt::format("round {} begins", e.turn); },
        [](const Finished& e) { return result_text(e.outcome); },
        [](const PhaseBegan&) { return std::string(); },
        [](const Refilled&) { return std::string(); });
}

}  // namespace sortie::formats
