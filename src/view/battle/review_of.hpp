#pragma once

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
    void reword(Heading& heading) const override { heading.title = "Practice: " + heading.title; }
    DialogButton exit_button() const override {
        return {"To the review", "review", [&host = this->host()] { host.pop(); }};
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
        std::vector<std::vector<typename R::Action>> logged;
        for (const auto& step : match_.steps()) {
            const typename R::State before = state;
            auto events = replay_step<R>(scenario(), state, step);
            if (before.turn == 0) continue;
            if (moments_.empty()) add_moment({before, {}}, "");
            if (starts_turn) turns.push_back({before.turn, moments_.size() - 1});
            plans_.resize(turns.size());
            logged.resize(turns.size());
            logged.back().push_back(step.action);
            logged.back().insert(logged.back().end(), step.replies.begin(), step.replies.end());
            starts_turn = std::holds_alternative<typename R::End>(step.action);
            if (!starts_turn) plans_.back().push_back(step.action);
            add_moment({state, std::move(events)}, action_words(scenario(), before, step.action));
        }
        for (std::size_t i = 0; i < turns.size(); ++i) {
            // Where the answer counts, the log has it already.
            const auto& played = R::preview_shows_opponent ? logged[i] : plans_[i];
            turns[i].result = result_of_turn(scenario(), start_of(i), played);
        }
    }

    void study(std::size_t turn) override {
        Turn& studied = turns[turn];
        if (studied.best) return;
        if (!advisor_ || studied_ != turn) {
            advisor_ = advisor_for(scenario(), start_of(turn), Horizon::battle);
            advisor_->compare_with(plans_[turn]);
        }
        studied_ = turn;
        if (!search_for_a_frame(*advisor_)) return;

        const auto& advice = advisor_->advice();
        const TurnResult found = result_of_turn(scenario(), start_of(turn), advice.plan);
        const Judgement judgement = judge_turn(studied.result.measures, found.measures);
        studied.best = {judgement == Judgement::sound ? studied.result : found, judgement,
                        advice.proven};
        if (judgement != Judgement::sound) plans_[turn] = advice.plan;
        advisor_.reset();
    }

    void show_moment(std::size_t moment, bool plays_on) override {
        played_.play(moments_[moment].state, plays_on ? moments_[moment + 1].events : Events());
    }

    void show_best(std::size_t turn, bool plays_on) override {
        Events events;
        if (plays_on) {
            Match<R> trial = match_;
            trial.resume(start_of(turn));
            const auto add = [&](const Events& more) {
                events.insert(events.end(), more.begin(), more.end());
            };
            for (const auto& action : plans_[turn]) add(*trial.act(action));
            if (const auto ending = trial.preview(typename R::End{})) add(ending->events);
        }
        best_.play(start_of(turn), events);
        shown_ = turn;
        is_showing_best_ = plays_on;
    }

    void draw_played(ui::Canvas& canvas, const ui::Rect& area, float clock) const override {
        played_.draw(canvas, area, clock);
    }
    void draw_best(ui::Canvas& canvas, const ui::Rect& area, float clock) const override {
        const bool has_ghosts = turns[shown_].best && !is_showing_best_;
        best_.draw(canvas, area, clock,
                   std::span(plans_[shown_]).first(has_ghosts ? plans_[shown_].size() : 0));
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
    struct Moment {
        typename R::State state;
        Events events;  ///< That led here.
    };

    const typename R::Scenario& scenario() const { return match_.scenario(); }
    const typename R::State& start_of(std::size_t turn) const {
        return moments_[turns[turn].first].state;
    }
    void add_moment(Moment moment, std::string action) {
        moments_.push_back(std::move(moment));
        actions.push_back(std::move(action));
    }

    Host& host_;
    Match<R> match_;
    std::vector<Moment> moments_;
    /// For each turn: what was played, and once it has been studied, the best.
    std::vector<std::vector<typename R::Action>> plans_;
    std::unique_ptr<Advisor<R>> advisor_;
    EventPlayer<R> played_;
    EventPlayer<R> best_;
    std::size_t studied_ = 0;
    std::size_t shown_ = 0;
    bool is_showing_best_ = false;
};

}  // namespace sortie
