#include "game/battle/review.hpp"

#include "game/battle/coach.hpp"
#include "game/battle/views.hpp"
#include "sortie/match.hpp"

namespace sortie::game {

template <Ruleset R>
Review<R>::Review(Match<R> match) : match_(std::move(match)) {
    typename R::State state = first_state(match_);
    bool starts_turn = true;
    for (const auto& step : match_.steps()) {
        const typename R::State before = state;
        auto events = replay_step<R>(match_.scenario(), state, step);
        if (before.turn == 0) continue;
        if (moments_.empty()) moments_.push_back({before, std::nullopt, {}});
        if (starts_turn) turns_.push_back({moments_.size() - 1, {}, {}, {}});
        starts_turn = std::holds_alternative<typename R::End>(step.action);
        if (!starts_turn) turns_.back().played.push_back(step.action);
        moments_.push_back({state, step.action, std::move(events)});
    }
    for (Turn& turn : turns_)
        turn.result = result_of_turn(match_.scenario(), moments_[turn.first].state, turn.played);
}

template <Ruleset R>
std::size_t Review<R>::turn_at(std::size_t moment) const {
    std::size_t turn = 0;
    while (turn + 1 < turns_.size() && turns_[turn + 1].first <= moment) ++turn;
    return turn;
}

template <Ruleset R>
void Review<R>::study(std::size_t turn) {
    Turn& studied = turns_[turn];
    if (studied.best) return;
    const typename R::State& from = moments_[studied.first].state;
    if (!advisor_ || studied_ != turn) {
        advisor_ = std::make_unique<ai::Advisor<R>>(match_.scenario(), from);
        if constexpr (std::is_same_v<R, grid::Rules>) advisor_->compare_with(studied.played);
    }
    studied_ = turn;
    advisor_->advance(nodes_per_frame);
    if (!advisor_->is_finished()) return;
    const auto& advice = advisor_->advice();
    const TurnResult found = result_of_turn(match_.scenario(), from, advice.plan);
    const ai::Judgement judgement = ai::judge_turn(studied.result.measures, found.measures);
    studied.best = judgement == ai::Judgement::sound
                       ? Verdict{studied.played, studied.result, judgement, advice.proven}
                       : Verdict{advice.plan, found, judgement, advice.proven};
    advisor_.reset();
}

template class Review<grid::Rules>;
template class Review<gridless::Rules>;

}  // namespace sortie::game
