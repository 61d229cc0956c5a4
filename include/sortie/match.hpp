#pragma once

#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "sortie/parts/opponent.hpp"
#include "sortie/parts/result.hpp"

namespace sortie {

/// One battle as the player sees it: after every call, it is the player's turn or it is over.
/// Copying a match is cheap enough for lookahead, as the scenario and the opponent are shared.
template <Ruleset R>
class Match {
public:
    using Scenario = typename R::Scenario;
    using State = typename R::State;
    using Action = typename R::Action;
    using Refusal = typename R::Refusal;
    using Events = std::vector<typename R::Event>;
    using SharedOpponent = std::shared_ptr<const Opponent<R>>;

    /// One action of the player's, and what the opponent did about it.
    struct Step {
        Action action;
        std::vector<Action> replies;
    };

    struct Preview {
        State state;
        Events events;
        /// What is bound to follow, in the part of a turn that it stops short of.
        Events foregone;
    };

    Match(Scenario scenario, SharedOpponent opponent)
        : Match(share(std::move(scenario)), std::move(opponent)) {
        restart();
    }

    /// A match whose opening is read from a log. Nothing if the rules do not allow that opening.
    static std::optional<Match> reopen(Scenario scenario, SharedOpponent opponent,
                                       std::vector<Action> opening) {
        Match match(share(std::move(scenario)), std::move(opponent));
        if (!match.play_replies(match.state_, opening, {})) return std::nullopt;
        match.opening_ = std::move(opening);
        return match;
    }

    const Scenario& scenario() const { return *scenario_; }
    const State& state() const { return state_; }
    bool is_over() const { return state_.outcome != R::Outcome::ongoing; }
    bool can_undo() const { return !undo_.empty(); }

    /// What the opponent did before the first turn.
    const std::vector<Action>& opening() const { return opening_; }
    /// The state that `steps` start from, if that is not the start of the battle.
    const std::optional<State>& resumed_from() const { return resumed_from_; }
    const std::vector<Step>& steps() const { return steps_; }

    /// The events that lead from `start(scenario)` to the first turn.
    Events opening_events() const {
        State state = start(*scenario_);
        Events events;
        play_replies(state, opening_, events);
        return events;
    }

    /// Starts the opponent on its answer to an action that is not played yet. Null if there is
    /// nothing to wait for.
    std::unique_ptr<Deliberation<R>> deliberate(const Action& action) const {
        if (check(*scenario_, state_, action)) return nullptr;
        State next = state_;
        apply(*scenario_, next, action, {});
        return R::opponent_to_act(next) ? opponent_->deliberate(*scenario_, next) : nullptr;
    }

    /// Plays the action and the opponent's replies. A refusal changes nothing.
    /// `answer`, if given, is what `deliberate` returned for this action and state, now finished.
    Result<Events, Refusal> act(const Action& action, const Deliberation<R>* answer = nullptr) {
        if (const auto refusal = check(*scenario_, state_, action)) return *refusal;
        State next = state_;
        Events events;
        apply(*scenario_, next, action, events);
        commit({action, let_opponent_act(next, events, answer)}, next);
        return events;
    }

    /// Runs the action on a copy. `answer` is as for `act`.
    Result<Preview, Refusal> preview(const Action& action,
                                     const Deliberation<R>* answer = nullptr) const {
        if (const auto refusal = check(*scenario_, state_, action)) return *refusal;
        Preview preview{state_, {}, {}};
        apply(*scenario_, preview.state, action, preview.events);
        if constexpr (R::preview_shows_opponent) {
            let_opponent_act(preview.state, preview.events, answer);
        } else if constexpr (requires { R::foregone(*scenario_, state_); }) {
            preview.foregone = R::foregone(*scenario_, preview.state);
        }
        return preview;
    }

    /// Plays a logged step without asking the opponent. If any of it is illegal, nothing changes.
    [[nodiscard]] bool follow(const Step& step) {
        if (check(*scenario_, state_, step.action)) return false;
        State next = state_;
        apply(*scenario_, next, step.action, {});
        if (!play_replies(next, step.replies, {})) return false;
        commit(step, next);
        return true;
    }

    /// Takes back the last action of this turn. False if there is none.
    bool undo() {
        if (!can_undo()) return false;
        state_ = undo_.back();
        undo_.pop_back();
        steps_.pop_back();
        return true;
    }

    /// Returns to the start. The opening stays as it was, even if the opponent has been retuned.
    void restart() {
        jump_to(start(*scenario_));
        resumed_from_.reset();
        if (!play_replies(state_, opening_, {})) opening_ = let_opponent_act(state_, {});
    }

    /// Goes on from a state whose history is unknown.
    void resume(const State& state) {
        SORTIE_ASSERT(!R::opponent_to_act(state));
        resumed_from_ = state;
        jump_to(*resumed_from_);
    }

private:
    using Sink = EventSink<typename R::Event>;

    static std::shared_ptr<const Scenario> share(Scenario scenario) {
        // A ruleset may have this, to work out once what it needs in every action.
        if constexpr (requires { prepare(scenario); }) prepare(scenario);
        return std::make_shared<const Scenario>(std::move(scenario));
    }

    Match(std::shared_ptr<const Scenario> scenario, SharedOpponent opponent)
        : scenario_(std::move(scenario)),
          opponent_(std::move(opponent)),
          state_(start(*scenario_)) {}

    void jump_to(const State& state) {
        state_ = state;
        steps_.clear();
        undo_.clear();
    }

    void commit(Step step, const State& next) {
        if (std::holds_alternative<typename R::End>(step.action)) {
            undo_.clear();
        } else {
            undo_.push_back(state_);
        }
        steps_.push_back(std::move(step));
        state_ = next;
    }

    /// True if the replies are all legal and hand the battle back to the player.
    bool play_replies(State& state, const std::vector<Action>& replies, Sink events) const {
        for (const Action& reply : replies) {
            if (!R::opponent_to_act(state) || check(*scenario_, state, reply)) return false;
            apply(*scenario_, state, reply, events);
        }
        return !R::opponent_to_act(state);
    }

    std::vector<Action> let_opponent_act(State& state, Sink events,
                                         const Deliberation<R>* answer = nullptr) const {
        if (!R::opponent_to_act(state)) return {};
        std::vector<Action> replies =
            answer != nullptr ? answer->actions() : opponent_->respond(*scenario_, state);
        const bool opponent_played_by_the_rules = play_replies(state, replies, events);
        SORTIE_ASSERT(opponent_played_by_the_rules);
        return replies;
    }

    std::shared_ptr<const Scenario> scenario_;
    SharedOpponent opponent_;
    State state_;
    std::vector<Action> opening_;
    std::optional<State> resumed_from_;
    std::vector<Step> steps_;
    std::vector<State> undo_;
};

/// The state that the match's first step was taken in.
template <Ruleset R>
typename R::State first_state(const Match<R>& match) {
    if (const auto& resumed = match.resumed_from()) return *resumed;
    Match<R> fresh = match;
    fresh.restart();
    return fresh.state();
}

/// Plays a logged step on the state that it was taken in, and returns what happened.
template <Ruleset R>
typename Match<R>::Events replay_step(const typename R::Scenario& scenario,
                                      typename R::State& state,
                                      const typename Match<R>::Step& step) {
    typename Match<R>::Events events;
    apply(scenario, state, step.action, events);
    for (const auto& reply : step.replies) apply(scenario, state, reply, events);
    return events;
}

/// All that has happened and was not taken back.
template <Ruleset R>
typename Match<R>::Events events_so_far(const Match<R>& match) {
    typename Match<R>::Events events;
    if (!match.resumed_from()) events = match.opening_events();
    typename R::State state = first_state(match);
    for (const auto& step : match.steps()) {
        const auto more = replay_step<R>(match.scenario(), state, step);
        events.insert(events.end(), more.begin(), more.end());
    }
    return events;
}

}  // namespace sortie
