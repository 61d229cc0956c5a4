#pragma once

#include "base/translation.hpp"
#include "view/battle/battle_session.hpp"
#include "view/battle/event_player.hpp"
#include "view/battle/hint_search.hpp"
#include "view/battle/review.hpp"

namespace sortie {

/// A copy of a battle from one of its turns on. The battle itself is not touched.
template <Ruleset R>
class Practice final : public LoneBattle<R> {
public:
    Practice(Host& host, Match<R> match, const typename R::State& from)
        : LoneBattle<R>(host, std::move(match)), from_(from) {
        this->resume(from_);
    }

    void rewind() override { this->resume(from_); }
    void reword(Heading& heading) const override {
        heading.title = tr("Practice: {title}", {{"title", heading.title}});
    }
    DialogButton exit_button() const override {
        return {tr("To the review"), "review", [&host = this->host()] { host.pop(); }};
    }
    bool offers_review() const override { return false; }

private:
    typename R::State from_;
};

/// Whether a battle that is over has a logged turn. Its deployment is turn 0.
template <Ruleset R>
bool can_review(const Match<R>& match) {
    return !match.steps().empty() && match.state().turn > 0;
}

template <Ruleset R>
class ReviewOf final : public Review {
public:
    ReviewOf(Host& host, Match<R> match)
        : host_(host),
          match_(std::move(match)),
          played_(scenario(), &host),
          best_(scenario(), &host) {
        title = scenario().setup.title();
        typename R::State state = first_state(match_);
        bool starts_turn = true;
        for (const auto& step : match_.steps()) {
            const typename R::State before = state;
            auto events = replay_step<R>(scenario(), state, step);
            if (before.turn == 0) continue;
            if (moments_.empty()) add_moment({before, {}}, "");
            if (starts_turn) turns.push_back({before.turn, moments_.size() - 1});
            plans_.resize(turns.size());
            Plan& plan = plans_.back();
            plan.whole.push_back(step.action);
            if (R::preview_shows_opponent)
                plan.whole.insert(plan.whole.end(), step.replies.begin(), step.replies.end());
            starts_turn = std::holds_alternative<typename R::End>(step.action);
            if (!starts_turn) plan.own.push_back(step.action);
            add_moment({state, std::move(events)}, action_words(scenario(), before, step.action));
        }
        for (std::size_t i = 0; i < turns.size(); ++i) turns[i].result = result_of(i, plans_[i]);
    }

    void study(std::size_t turn) override {
        Turn& studied = turns[turn];
        if (studied.best) return;
        if (!advisor_ || studied_ != turn) {
            advisor_ = advisor_for(scenario(), start_of(turn), Horizon::battle);
            advisor_->compare_with(plans_[turn].own);
            answer_.reset();
            trial_.reset();
        }
        studied_ = turn;
        if (!search_for_a_frame(*advisor_)) return;

        const auto& advice = advisor_->advice();
        if (!trial_) begin_trial(turn, advice.plan);
        if (answer_ && !search_for_a_frame(*answer_)) return;

        Plan plan = end_trial(advice.plan);
        const TurnResult found = result_of(turn, plan);
        const Judgement judgement = judge_turn(studied.result.measures, found.measures);
        studied.best = {judgement == Judgement::sound ? studied.result : found, judgement,
                        advice.proven};
        if (judgement != Judgement::sound) plans_[turn] = std::move(plan);
        advisor_.reset();
    }

    void show_moment(std::size_t moment, bool plays_on) override {
        played_.play(moments_[moment].state, plays_on ? moments_[moment + 1].events : Events());
    }

    void show_best(std::size_t turn, bool plays_on) override {
        Events events;
        typename R::State state = start_of(turn);
        for (const auto& action : plays_on ? plans_[turn].whole : Actions())
            apply(scenario(), state, action, events);
        best_.play(start_of(turn), events);
        shown_ = turn;
        is_showing_best_ = plays_on;
    }

    void draw_played(ui::Canvas& canvas, const ui::Rect& area, float clock) const override {
        played_.draw(canvas, area, SceneUse::review, clock);
    }
    void draw_best(ui::Canvas& canvas, const ui::Rect& area, float clock) const override {
        const bool has_ghosts = turns[shown_].best && !is_showing_best_;
        best_.draw(canvas, area, SceneUse::review, clock,
                   std::span(plans_[shown_].own).first(has_ghosts ? plans_[shown_].own.size() : 0));
    }
    void advance(float seconds) override {
        played_.advance(seconds);
        best_.advance(seconds);
        if (is_showing_best_ && !best_.is_busy()) show_best(shown_, false);
    }
    bool is_playing() const override { return played_.is_playing(); }
    bool is_busy() const override { return played_.is_busy() || best_.is_busy(); }

    std::unique_ptr<Screen> practice(std::size_t turn) const override {
        return battle_screen(host_, std::make_unique<Practice<R>>(host_, match_, start_of(turn)));
    }

private:
    using Events = typename Match<R>::Events;
    using Actions = std::vector<typename R::Action>;
    struct Plan {
        Actions own;
        Actions whole;  ///< With its `end`, and the opponent's answer if a preview shows that.
    };
    struct Moment {
        typename R::State state;
        Events events;  ///< That led here.
    };

    const typename R::Scenario& scenario() const { return match_.scenario(); }
    const typename R::State& start_of(std::size_t turn) const {
        return moments_[turns[turn].first].state;
    }
    TurnResult result_of(std::size_t turn, const Plan& plan) const {
        return result_of_turn(scenario(), start_of(turn),
                              R::preview_shows_opponent ? plan.whole : plan.own);
    }
    void begin_trial(std::size_t turn, const Actions& plan) {
        trial_ = match_;
        trial_->resume(start_of(turn));
        for (const auto& action : plan) SORTIE_ASSERT(trial_->act(action));
        if (R::preview_shows_opponent) answer_ = trial_->deliberate(typename R::End{});
    }
    Plan end_trial(const Actions& own) {
        const typename R::End end;
        Plan plan{own, own};
        if (check(scenario(), trial_->state(), end)) return plan;
        plan.whole.emplace_back(end);
        if (R::preview_shows_opponent && trial_->act(end, answer_.get())) {
            const Actions& replies = trial_->steps().back().replies;
            plan.whole.insert(plan.whole.end(), replies.begin(), replies.end());
        }
        return plan;
    }
    void add_moment(Moment moment, std::string action) {
        moments_.push_back(std::move(moment));
        actions.push_back(std::move(action));
    }

    Host& host_;
    Match<R> match_;
    std::vector<Moment> moments_;
    /// For each turn: what was played, and once it has been studied, the best.
    std::vector<Plan> plans_;
    std::unique_ptr<Advisor<R>> advisor_;
    std::optional<Match<R>> trial_;            ///< After the advisor's plan, but for its `end`.
    std::unique_ptr<Deliberation<R>> answer_;  ///< To that `end`.
    EventPlayer<R> played_;
    EventPlayer<R> best_;
    std::size_t studied_ = 0;
    std::size_t shown_ = 0;
    bool is_showing_best_ = false;
};

}  // namespace sortie
