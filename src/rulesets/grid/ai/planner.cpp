#include "rulesets/grid/ai/planner.hpp"

#include "base/pick.hpp"

namespace sortie::grid {
namespace {

Candidate choose(std::vector<Candidate> candidates, const PlannerWeights& weights, Random ties) {
    std::int64_t best = candidates.front().score(weights);
    for (const Candidate& candidate : candidates) best = std::max(best, candidate.score(weights));
    std::erase_if(candidates, [&](const Candidate& each) { return each.score(weights) < best; });
    return pick(candidates, ties);
}

}  // namespace

EnemyPlan plan_enemies(const Scenario& scenario, const State& state, const Attempt& attempt) {
    EnemyPlan plan{{}, {}, state};
    State& board = plan.result;
    const auto play = [&](const Action& action) {
        apply(scenario, board, action);
        plan.actions.push_back(action);
    };

    if (board.phase == Phase::resolved) play(Muster{});
    if (board.outcome != Outcome::ongoing) return plan;

    // Moving and announcing neither add nor remove a piece, so the list is safe to walk.
    for (const Piece& piece : board.pieces) {
        if (piece.side != Side::enemy) continue;
        const Random ties =
            Random::derived_from({scenario.setup.seed, static_cast<std::uint64_t>(board.turn),
                                  piece.id.index(), attempt.number});
        const auto place = static_cast<std::size_t>(&piece - board.pieces.begin());
        const Restraint restraint = attempt.restraints[place];
        const Candidate best =
            choose(appraise(scenario, board, piece.id, restraint), scenario.content.ai, ties);
        if (best.cell != piece.at) play(Move{piece.id, best.cell});
        if (!best.aim) continue;
        play(Announce{piece.id, *best.aim});
        plan.threats.push_back({place, best.attack});
    }
    play(Ready{});
    return plan;
}

}  // namespace sortie::grid
