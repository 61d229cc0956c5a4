#include "editor/model/reasons.hpp"

#include <algorithm>
#include <numeric>

#include "ai/grid/appraisal.hpp"
#include "ai/gridless/red_side.hpp"
#include "editor/model/values.hpp"
#include "formats/grid/planner_weights.hpp"
#include "formats/play.hpp"
#include "sortie/match.hpp"

namespace sortie::editor::model {
namespace {

constexpr std::size_t max_alternatives = 300;

/// With its coordinates to a tenth of a metre, which is enough to tell plans apart.
std::string abridged(const std::string& action) {
    std::string text;
    for (const std::string_view word : split_words(action)) {
        const Node number = typed_number(word);
        const auto length =
            word.find('.') != std::string_view::npos ? length_in(&number) : std::nullopt;
        constexpr gridless::Length tenth = gridless::metre / 10;
        text += text.empty() ? "" : " ";
        text +=
            length ? length_value((*length + tenth / 2) / tenth * tenth).text : std::string(word);
    }
    return text;
}

template <class R>
void add_alternative(const typename R::Scenario& scenario, Decision<R>& decision,
                     std::vector<typename R::Action> plan, std::vector<std::int64_t> terms,
                     const std::vector<typename R::Action>& chosen) {
    Alternative<R> alternative{std::move(plan), "", std::move(terms)};
    const std::string name = " " + scenario.name_of(decision.id);
    for (const auto& action : alternative.plan) {
        std::string text = abridged(formats::action_text(scenario, action));
        alternative.text +=
            (alternative.text.empty() ? "" : ", ") + text.erase(text.find(' '), name.size());
    }
    if (alternative.plan.empty()) alternative.text = "stay";
    alternative.score =
        std::accumulate(alternative.terms.begin(), alternative.terms.end(), std::int64_t{0});
    alternative.is_chosen = alternative.plan == chosen;
    decision.alternatives.push_back(std::move(alternative));
}

template <class R>
void rank(Decision<R>& decision) {
    auto& all = decision.alternatives;
    std::stable_sort(all.begin(), all.end(), [](const auto& a, const auto& b) {
        return std::pair(a.score, a.is_chosen) > std::pair(b.score, b.is_chosen);
    });
    decision.weighed = all.size();
    std::size_t place = 0;
    bool has_chosen = false;
    // A plan that was tried twice is chosen by its better score.
    for (Alternative<R>& each : all) {
        each.is_chosen = each.is_chosen && !has_chosen;
        has_chosen = has_chosen || each.is_chosen;
    }
    std::erase_if(all,
                  [&](const auto& each) { return ++place > max_alternatives && !each.is_chosen; });
}

/// Each term is the planner's own score with every other weight at 0.
std::vector<std::int64_t> terms_of(const ai::Candidate& candidate,
                                   const grid::PlannerWeights& weights) {
    grid::PlannerWeights alone;
    for (const auto& each : formats::planner_weights) alone.*each.member = 0;
    std::vector<std::int64_t> terms;
    for (const auto& each : formats::planner_weights) {
        alone.*each.member = weights.*each.member;
        terms.push_back(candidate.score(alone) * score_point);
        alone.*each.member = 0;
    }
    return terms;
}

Decision<grid::Rules> decide(const grid::Scenario& scenario, const grid::State& state, PieceId id,
                             const std::vector<grid::Action>& chosen) {
    Decision<grid::Rules> decision{id, state};
    const auto is_chosen = [](const auto& each) { return each.is_chosen; };
    auto& all = decision.alternatives;
    // An enemy that held back may have chosen what it would not otherwise weigh.
    for (const auto restraint :
         {ai::Restraint::none, ai::Restraint::gentle, ai::Restraint::holds_fire}) {
        if (std::any_of(all.begin(), all.end(), is_chosen)) break;
        for (const ai::Candidate& candidate : ai::appraise(scenario, state, id, restraint)) {
            std::vector<grid::Action> plan;
            if (candidate.cell != state.get(id).at)
                plan.emplace_back(grid::Move{id, candidate.cell});
            if (candidate.aim) plan.emplace_back(grid::Announce{id, *candidate.aim});
            if (restraint == ai::Restraint::none || plan == chosen)
                add_alternative(scenario, decision, plan, terms_of(candidate, scenario.content.ai),
                                chosen);
        }
    }
    rank(decision);
    if (!all.front().is_chosen) {
        decision.remark = "It held back from its best, so that the turn is fair.";
    } else if (all.size() > 1 && all[1].score == all[0].score) {
        decision.remark = "The seed broke the tie.";
    } else {
        decision.remark = "A move without an attack is weighed only if no attack outscores it.";
    }
    return decision;
}

Reasons<grid::Rules> explain(const grid::Scenario& scenario, grid::State state,
                             const std::vector<grid::Action>& replies) {
    Reasons<grid::Rules> reasons{scenario, {}};
    for (const auto& each : formats::planner_weights) reasons.weights.push_back(each.key);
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
        reasons.decisions.push_back(decide(scenario, state, piece.id, own));
        for (const grid::Action& action : own) apply(scenario, state, action);
    }
    return reasons;
}

Decision<gridless::Rules> decide(const gridless::Scenario& scenario,
                                 const ai::WeighedActivation& minute) {
    Decision<gridless::Rules> decision{minute.id, minute.before};
    if (minute.lines.empty()) {
        add_alternative(scenario, decision, minute.chosen,
                        std::vector<std::int64_t>(keywords<ai::Term>.size()), minute.chosen);
        decision.remark =
            "A guard weighs nothing. It walks to the nearest objective, and from there shoots the "
            "closest blue piece.";
    } else {
        decision.remark = "Each figure is what the plan gains over staying.";
    }
    for (const auto& line : minute.lines) {
        std::vector<std::int64_t> terms(line.rating.terms.begin(), line.rating.terms.end());
        for (std::size_t i = 0; i < terms.size(); ++i)
            terms[i] -= minute.lines.front().rating.terms[i];
        add_alternative(scenario, decision, line.plan, std::move(terms), minute.chosen);
    }
    rank(decision);
    return decision;
}

Reasons<gridless::Rules> explain(const gridless::Scenario& scenario, gridless::State state,
                                 const std::vector<gridless::Action>& /*replies*/) {
    static_assert(ai::Judge::point == score_point);
    Reasons<gridless::Rules> reasons{scenario,
                                     {keywords<ai::Term>.begin(), keywords<ai::Term>.end()}};
    std::vector<ai::WeighedActivation> minutes;
    ai::Planning planning{scenario};
    planning.minutes = &minutes;
    const int turn = state.turn;
    ai::play_brains(planning, state);
    for (const ai::WeighedActivation& minute : minutes) {
        // With a pool, each piece is asked again whether it can use what is left.
        const bool is_idle_again =
            minute.chosen.empty() &&
            std::any_of(reasons.decisions.begin(), reasons.decisions.end(),
                        [&](const auto& each) { return each.id == minute.id; });
        if (minute.before.turn == turn && !is_idle_again)
            reasons.decisions.push_back(decide(scenario, minute));
    }
    return reasons;
}

template <Ruleset R>
Reasons<R> reasons_in(Match<R> match) {
    const auto has_replies = [](const auto& step) { return !step.replies.empty(); };
    const bool is_foreseen = match.opening().empty() && !match.is_over() &&
                             std::none_of(match.steps().begin(), match.steps().end(), has_replies);
    if (is_foreseen) static_cast<void>(match.act(typename R::End{}));

    const auto& scenario = match.scenario();
    typename R::State asked = start(scenario);
    const auto* replies = &match.opening();
    typename R::State state = first_state(match);
    for (const auto& step : match.steps()) {
        apply(scenario, state, step.action);
        if (has_replies(step)) {
            asked = state;
            replies = &step.replies;
        }
        for (const auto& reply : step.replies) apply(scenario, state, reply);
    }
    Reasons<R> reasons = explain(scenario, asked, *replies);
    reasons.is_foreseen = is_foreseen;
    return reasons;
}

}  // namespace

AnyReasons reasons_for(const formats::Battle& battle) {
    return std::visit([](const auto& match) { return AnyReasons(reasons_in(match)); }, battle);
}

}  // namespace sortie::editor::model
