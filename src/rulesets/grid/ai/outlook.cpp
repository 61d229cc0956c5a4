#include "rulesets/grid/ai/outlook.hpp"

#include "rulesets/grid/rules/evaluator.hpp"
#include "rulesets/grid/rules/turn.hpp"

namespace sortie::grid {
namespace {

constexpr int turns_ahead = 2;
/// Less than a whole HP, as the piece may be moved or cured first.
constexpr int later_hp_worth = 3;

int sign_of(const Piece& piece) {
    if (is_prey(piece)) return 1;
    return piece.side == Side::enemy ? -1 : 0;
}

/// Of the modifiers on one piece, tried on a usual blow.
int worth_of_stats(const Scenario& scenario, const Evaluator& evaluator, const Piece& piece) {
    const auto gain = [&](Stat stat, int base) {
        return std::min(evaluator.modified(stat, base, piece) - base, 10);
    };
    const Unit& unit = scenario.unit(piece.unit);
    const int in_attack = 3 * gain(Stat::damage, 2) + 6 * std::min(gain(Stat::can_attack, 1), 0);
    return (unit.abilities.empty() ? 0 : in_attack) - 2 * gain(Stat::damage_taken, 2) +
           gain(Stat::move, unit.move) + 3 * std::min(gain(Stat::hp_floor, 0), 1);
}

}  // namespace

int outlook(const Scenario& scenario, const State& state) {
    if (state.outcome != Outcome::ongoing ||
        (!scenario.has_rules() && scenario.content.statuses.empty()))
        return 0;
    State later = state;
    int total = 0;
    for (Piece& piece : later.pieces) {
        piece.burning = false;  // The built-in statuses have weights of their own.
        for (const StatusKind& status : scenario.content.statuses) {
            if (!status.worth) continue;
            total += sign_of(piece) * *status.worth * parts_of_hp *
                     piece.counts.get(status.stacks_field);
            piece.counts.set(status.stacks_field, 0);
        }
    }
    for (const Piece& piece : later.pieces) {
        if (sign_of(piece) != 0)
            total += sign_of(piece) * worth_of_stats(scenario, {scenario, later}, piece);
    }
    for (int turn = 0; turn < turns_ahead; ++turn) pass_time(scenario, later);
    for (const Piece& piece : state.pieces) {
        const Piece* survivor = later.find(piece.id);
        total +=
            sign_of(piece) * later_hp_worth * ((survivor != nullptr ? survivor->hp : 0) - piece.hp);
    }
    return total;
}

}  // namespace sortie::grid
