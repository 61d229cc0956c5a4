#include "rulesets/grid/editor/model/inspection.hpp"

#include "rulesets/grid/ai/appraisal.hpp"
#include "rulesets/grid/format/planner_weights.hpp"

namespace sortie::editor::model {

namespace {

using SharedScenario = std::shared_ptr<const grid::Scenario>;

/// Each term is the planner's own score with every other weight at 0.
std::vector<std::int64_t> terms_of(const grid::Candidate& candidate,
                                   const grid::PlannerWeights& weights) {
    grid::PlannerWeights alone;
    for (const auto& each : grid::planner_weights) alone.*each.member = 0;
    std::vector<std::int64_t> terms;
    for (const auto& each : grid::planner_weights) {
        alone.*each.member = weights.*each.member;
        terms.push_back(candidate.score(alone) * score_point);
        alone.*each.member = 0;
    }
    return terms;
}

Decision decide(const SharedScenario& shared, const grid::State& state, PieceId id,
                const std::vector<grid::Action>& chosen) {
    const grid::Scenario& scenario = *shared;
    const BoardPlan<grid::Rules> from{shared, state, {}, id};
    Decision decision{scenario.name_of(id)};
    const auto is_chosen = [](const auto& each) { return each.is_chosen; };
    auto& all = decision.alternatives;
    // An enemy that held back may have chosen what it would not otherwise weigh.
    for (const auto restraint :
         {grid::Restraint::none, grid::Restraint::gentle, grid::Restraint::holds_fire}) {
        if (std::any_of(all.begin(), all.end(), is_chosen)) break;
        for (const grid::Candidate& candidate : grid::appraise(scenario, state, id, restraint)) {
            std::vector<grid::Action> plan;
            if (candidate.cell != state.get(id).at)
                plan.emplace_back(grid::Move{id, candidate.cell});
            if (candidate.aim) plan.emplace_back(grid::Announce{id, *candidate.aim});
            if (restraint == grid::Restraint::none || plan == chosen)
                add_alternative(decision, from, plan, terms_of(candidate, scenario.content.ai),
                                chosen);
        }
    }
    rank_alternatives(decision);
    if (!all.front().is_chosen) {
        decision.remark = "It held back from its best, so that the turn is fair.";
    } else if (all.size() > 1 && all[1].score == all[0].score) {
        decision.remark = "The seed broke the tie.";
    } else {
        decision.remark = "A move without an attack is weighed only if no attack outscores it.";
    }
    return decision;
}

Reasons explain_turn(const SharedScenario& shared, grid::State state,
                     const std::vector<grid::Action>& replies) {
    const grid::Scenario& scenario = *shared;
    Reasons reasons;
    for (const auto& each : grid::planner_weights) reasons.weights.push_back(each.key);
    if (!replies.empty() && std::holds_alternative<grid::Muster>(replies.front()))
        apply(scenario, state, replies.front());
    if (replies.empty() || state.outcome != grid::Outcome::ongoing) return reasons;
    for (const grid::Piece& piece : state.pieces) {
        if (piece.side != grid::Side::enemy) continue;
        std::vector<grid::Action> own;
        for (const grid::Action& reply : replies) {
            const auto* move = std::get_if<grid::Move>(&reply);
            const auto* intent = std::get_if<grid::Announce>(&reply);
            if ((move != nullptr && move->id == piece.id) ||
                (intent != nullptr && intent->id == piece.id))
                own.push_back(reply);
        }
        reasons.decisions.push_back(decide(shared, state, piece.id, own));
        for (const grid::Action& action : own) apply(scenario, state, action);
    }
    return reasons;
}

}  // namespace

std::optional<BoardLayout<grid::Rules>> grid_layout(const PackReading& reading,
                                                    const KeyPath& board) {
    const auto& pack = *reading.pack.as<grid::GridPack>();
    const grid::Setup* written_board = key_at(board, 0) == "layouts"
                                           ? board_among(pack.campaign.layouts, board)
                                           : setup_at(pack, board);
    if (written_board == nullptr) return {};
    grid::Scenario scenario{pack.content, *written_board};
    grid::Setup& setup = scenario.setup;
    if (std::min(setup.board.width, setup.board.height) < grid::min_board_side) return {};
    fill_gaps(scenario.content);
    setup.art = landscape_of(reading.root, board);
    setup.board.fire = setup.board.fire & setup.board.cells();
    setup.board.smoke = setup.board.smoke & setup.board.cells();
    grid::State state;
    state.board = setup.board;
    std::uint8_t announced = 0;
    for (std::size_t i = 0; i < setup.pieces.size(); ++i) {
        const grid::Placement& written = setup.pieces[i];
        if (!setup.board.contains(written.at)) continue;
        grid::Piece piece = place(scenario, PieceId(i));
        if (written.intent &&
            !check_aim(scenario.content, setup.board, written.unit, written.at, *written.intent)) {
            piece.intent = grid::Intent::of(*written.intent, written.at);
            piece.order = ++announced;
        }
        state.add(piece);
    }
    return BoardLayout<grid::Rules>{std::move(scenario), state};
}

Reasons reasons_for(const Match<grid::Rules>& match) { return reasons_in(match, explain_turn); }

}  // namespace sortie::editor::model
