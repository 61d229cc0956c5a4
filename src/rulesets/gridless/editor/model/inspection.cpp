#include "rulesets/gridless/editor/model/inspection.hpp"

#include "rulesets/gridless/ai/activation.hpp"
#include "rulesets/gridless/ai/evaluator.hpp"

namespace sortie::editor::model {

namespace {

using SharedScenario = std::shared_ptr<const gridless::Scenario>;

Decision decide(const SharedScenario& shared, const gridless::WeighedActivation& entry) {
    const BoardPlan<gridless::Rules> from{shared, entry.before, {}, entry.id};
    Decision decision{shared->name_of(entry.id)};
    if (entry.lines.empty()) {
        add_alternative(decision, from, entry.chosen,
                        std::vector<std::int64_t>(keywords<gridless::Term>.size()), entry.chosen);
        decision.remark =
            "A guard weighs nothing. It walks to the nearest objective, and from there shoots the "
            "closest blue piece.";
    } else {
        decision.remark = "Each figure is what the plan gains over staying.";
    }
    for (const auto& line : entry.lines) {
        std::vector<std::int64_t> terms(line.rating.terms.begin(), line.rating.terms.end());
        for (std::size_t i = 0; i < terms.size(); ++i)
            terms[i] -= entry.lines.front().rating.terms[i];
        add_alternative(decision, from, line.plan, std::move(terms), entry.chosen);
    }
    rank_alternatives(decision);
    return decision;
}

Reasons explain_turn(const SharedScenario& shared, gridless::State state,
                     const std::vector<gridless::Action>& /*replies*/) {
    static_assert(gridless::Evaluator::point == score_point);
    const gridless::Scenario& scenario = *shared;
    Reasons reasons{{keywords<gridless::Term>.begin(), keywords<gridless::Term>.end()}};
    std::vector<gridless::WeighedActivation> log;
    gridless::Planning planning{scenario};
    planning.log = &log;
    const int turn = state.turn;
    gridless::play_brains(planning, state);
    for (const gridless::WeighedActivation& entry : log) {
        // With a pool, each piece is asked again whether it can use what is left.
        const bool is_idle_again =
            entry.chosen.empty() &&
            std::any_of(reasons.decisions.begin(), reasons.decisions.end(),
                        [&](const auto& each) { return each.name == scenario.name_of(entry.id); });
        if (entry.before.turn == turn && !is_idle_again)
            reasons.decisions.push_back(decide(shared, entry));
    }
    return reasons;
}

}  // namespace

std::optional<BoardLayout<gridless::Rules>> gridless_layout(const PackReading& reading,
                                                            const KeyPath& board) {
    const auto& pack = *reading.pack.as<gridless::ArenaPack>();
    const gridless::Setup* written_board = setup_at(pack, board);
    if (written_board == nullptr) return {};
    gridless::Scenario scenario{pack.content, *written_board};
    if (std::min(scenario.setup.arena.x, scenario.setup.arena.y) <= 0) return {};
    if (!reading.faults.empty()) {
        fill_gaps(scenario.content);
        for (gridless::Placement& piece : scenario.setup.pieces) piece.intent.reset();
        // A rule at fault must not run.
        scenario.content.index = {};
        static_cast<EncounterRules<gridless::Effect>&>(scenario.setup) = {};
    }
    const gridless::State state = start(scenario);
    return BoardLayout<gridless::Rules>{std::move(scenario), state};
}

Reasons reasons_for(const Match<gridless::Rules>& match) { return reasons_in(match, explain_turn); }

}  // namespace sortie::editor::model
