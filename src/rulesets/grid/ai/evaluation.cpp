#include "rulesets/grid/ai/evaluation.hpp"

#include "rulesets/grid/ai/outlook.hpp"
#include "rulesets/grid/ai/plan_score.hpp"
#include "rulesets/grid/rules/rules.hpp"

namespace sortie::grid {
namespace {

constexpr std::int64_t outcome_worth = 1'000'000'000;
constexpr std::int64_t cargo_hp_worth = 1'000;
constexpr std::int64_t squad_piece_worth = 1'500;
constexpr std::int64_t squad_hp_worth = 250;
constexpr std::int64_t enemy_worth = 500;
constexpr std::int64_t enemy_hp_worth = 150;

constexpr std::int64_t kept_hp_worth = 200;
constexpr std::int64_t status_worth = 100;
constexpr std::int64_t outlook_worth = 160 / parts_of_hp;
constexpr std::int64_t use_worth = 60;
constexpr std::int64_t mission_step_worth = 40;

/// For each unit of a mission's shortfall, in the order of `Mission`.
constexpr std::array<std::int64_t, keywords<Mission>.size()> shortfall_worth{0, 450, 200, 350};

/// How far the squad is from where it is needed, so that an idle piece closes in.
std::int64_t distance_penalty(const Scenario& scenario, const State& state) {
    constexpr int near = 3;
    std::int64_t total = 0;
    int to_zone = 2 * max_board_side;
    for (const Piece& piece : state.pieces) {
        if (piece.side != Side::squad) continue;
        int nearest = 2 * max_board_side;
        for (const Piece& enemy : state.pieces) {
            if (enemy.side != Side::enemy) continue;
            const int steps = steps_between(enemy.at, piece.at);
            nearest = std::min(nearest, steps);
            if (scenario.setup.mission == Mission::destroy && scenario.is_target(enemy.id))
                total += std::max(steps - near, 0) * mission_step_worth / 4;
        }
        total += std::max(nearest - near, 0);
        if (scenario.setup.zone.empty() || scenario.setup.mission == Mission::escort) continue;
        int own = 2 * max_board_side;
        scenario.setup.zone.for_each(
            [&](Cell cell) { own = std::min(own, steps_between(cell, piece.at)); });
        to_zone = std::min(to_zone, own);
        // A zone beside a condition to win by is most likely a place for everyone to get to.
        if (!scenario.setup.win.empty()) total += own * mission_step_worth;
    }
    return total + (scenario.setup.mission == Mission::hold ? to_zone * mission_step_worth : 0);
}

/// Of fires, shields, summoned helpers and limited uses, which all tell only in later turns.
std::int64_t future_worth(const Scenario& scenario, const State& state) {
    std::int64_t total = 0;
    for (const Piece& piece : state.pieces) {
        if (piece.counts.empty() && piece.side != Side::squad) continue;
        const int condition = (has_status(scenario.content, piece, standard::shield) ? 1 : 0) -
                              (has_status(scenario.content, piece, standard::fire) ? 2 : 0);
        if (piece.side == Side::enemy) total -= condition * status_worth;
        if (piece.side == Side::squad || (condition != 0 && piece.cargo))
            total += condition * status_worth;
        if (piece.side != Side::squad) continue;
        if (scenario.is_summoned(piece.id)) total += enemy_worth;
        for (unsigned spent = piece.spent; spent != 0; spent /= max_uses + 1)
            total -= spent % (max_uses + 1) * use_worth;
    }
    return total;
}

}  // namespace

std::int64_t worth_after_ending(const Scenario& scenario, State& state) {
    if (state.outcome == Outcome::ongoing) play_out_turn(scenario, state);
    PlanScore score = plan_score_of(scenario, state);
    if (!score.not_lost) score.minus_shortfall = 0;  // No later turn can use the progress.
    return (score.won ? outcome_worth : 0) - (score.not_lost ? 0 : outcome_worth) +
           score.cargo_hp * cargo_hp_worth + score.squad_pieces * squad_piece_worth +
           score.squad_hp * squad_hp_worth + score.minus_enemies * enemy_worth +
           score.minus_enemy_hp * enemy_hp_worth + score.kept_hp * kept_hp_worth +
           score.minus_shortfall *
               shortfall_worth[static_cast<std::size_t>(scenario.setup.mission)] +
           future_worth(scenario, state) + outlook(scenario, state) * outlook_worth -
           distance_penalty(scenario, state);
}

}  // namespace sortie::grid
