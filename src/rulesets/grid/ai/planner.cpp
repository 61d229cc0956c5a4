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

    // What a move sets off may add or remove pieces. One that is added waits for the next turn.
    FixedVector<PieceId, max_pieces> ids;
    for (const Piece& piece : board.pieces) ids.push_back(piece.id);
    for (std::size_t place = 0; place < ids.size(); ++place) {
        const PieceId id = ids[place];
        const Piece* piece = board.find(id);
        if (piece == nullptr || piece->side != Side::enemy) continue;
        const Random ties = Random::derived_from({attempt.seed.value_or(scenario.setup.seed),
                                                  static_cast<std::uint64_t>(board.turn),
                                                  id.index(), attempt.number});
        const Candidate best = choose(appraise(scenario, board, id, attempt.restraints[place]),
                                      scenario.content.ai, ties);
        if (best.cell != piece->at) play(Move{id, best.cell});
        if (board.outcome != Outcome::ongoing) return plan;
        if (!best.aim) continue;
        play(Announce{id, *best.aim});
        plan.threats.push_back({place, best.attack});
    }
    play(Ready{});
    return plan;
}

}  // namespace sortie::grid
