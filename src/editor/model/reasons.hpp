#pragma once

#include <any>
#include <numeric>

#include "base/id.hpp"
#include "engine/battle.hpp"
#include "engine/report.hpp"

// Why the enemies chose as they did, from the planner's own scores.

namespace sortie::editor::model {

/// A legal plan in some state, for the stage to show.
template <class R>
struct BoardPlan {
    std::shared_ptr<const typename R::Scenario> scenario;
    typename R::State state;
    std::vector<typename R::Action> actions = {};
    std::optional<PieceId> actor = {};  ///< Set if the plan is one enemy's.
    MaybePiece subject = {};            ///< It is marked, if it is on the board.
};

/// Scores are in thousandths of a point.
constexpr std::int64_t score_point = 1'000;

/// One thing that an enemy could have done.
struct Alternative {
    std::any plan;  ///< A `BoardPlan`.
    std::string text;
    std::vector<std::int64_t> terms;  ///< In step with `Reasons::weights`. They add up to `score`.
    std::int64_t score = 0;
    bool is_chosen = false;
};

struct Decision {
    std::string name;  ///< Of the enemy.
    /// The best first. Of a great many, only the best and the one that was chosen.
    std::vector<Alternative> alternatives = {};
    std::size_t weighed = 0;
    std::string remark = {};  ///< What the scores do not show.
};

struct Reasons {
    std::vector<std::string_view> weights;
    std::vector<Decision> decisions = {};
    /// The enemies had not acted yet, so these are their answer if the player ends the turn now.
    bool is_foreseen = false;
};

/// The actions in a few words, without the name of the piece that takes them.
std::string plan_text(const std::vector<std::string>& actions, const std::string& name);
void rank_alternatives(Decision& decision);

template <class R>
void add_alternative(Decision& decision, BoardPlan<R> from,
                     const std::vector<typename R::Action>& plan, std::vector<std::int64_t> terms,
                     const std::vector<typename R::Action>& chosen) {
    from.actions = plan;
    const std::string text = plan_text(action_texts(*from.scenario, plan), decision.name);
    const std::int64_t score = std::accumulate(terms.begin(), terms.end(), std::int64_t{0});
    decision.alternatives.push_back(
        {std::move(from), text, std::move(terms), score, plan == chosen});
}

/// For the enemies' last turn in the battle. `explain` takes the scenario, the state in which they
/// were asked, and their replies.
template <Ruleset R, class Explain>
Reasons reasons_in(Match<R> match, Explain explain) {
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
    Reasons reasons =
        explain(std::make_shared<const typename R::Scenario>(scenario), asked, *replies);
    reasons.is_foreseen = is_foreseen;
    return reasons;
}

}  // namespace sortie::editor::model
