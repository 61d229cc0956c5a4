#pragma once

#include <fmt/format.h>

#include "engine/play.hpp"
#include "engine/report.hpp"
#include "lab/sim/bot_program.hpp"
#include "lab/sim/game.hpp"

namespace sortie::lab {

/// What `sim` counts of a ruleset. By default, that is only the outcomes and the turns.
template <Ruleset R>
class SimRules {
public:
    using Scenario = typename R::Scenario;
    using State = typename R::State;

    virtual ~SimRules() = default;

    virtual std::string_view winning_outcome() const { return "won"; }
    virtual EncounterMap map_of(const typename R::Setup& setup) const {
        return {setup.id, setup.title(), {}, 0, {}};
    }
    /// `scene` is the state just before the event.
    virtual void score_event(Scorer& /*scorer*/, const Scenario& /*scenario*/,
                             const State& /*scene*/, const typename R::Event& /*event*/) const {}
    /// Called as the player begins each turn.
    virtual void score_threats(Scorer& /*scorer*/, const Scenario& /*scenario*/,
                               const State& /*state*/) const {}
    /// Called as the player ends each turn.
    virtual void score_turn(Scorer& /*scorer*/, const State& /*state*/) const {}
    /// Why the battle was not won: `squad`, `cargo`, `condition`, `time`, `points` or `lost`.
    virtual std::string_view cause_of_defeat(const Scenario& /*scenario*/,
                                             const State& /*state*/) const {
        return "lost";
    }
    /// What the usual opponent does, with a note of any turn that it had to make fair.
    virtual std::vector<typename R::Action> replies_to(const Scenario& scenario, const State& state,
                                                       Fairness& /*fairness*/) const {
        return opponent_for(scenario)->respond(scenario, state);
    }
    virtual void judge_opening(const Scenario& /*scenario*/, const State& /*state*/,
                               Fairness& /*fairness*/) const {}
};

/// Keeps the state itself, where a `Match` would hide it between the opponent's actions.
template <Ruleset R>
class GameLoop {
public:
    using Action = typename R::Action;

    /// `written` has no seed, from which the enemies' next plan could be worked out.
    GameLoop(const SimRules<R>& rules, const typename R::Scenario& written, const EncounterMap& map,
             const GameStart& game)
        : rules_(rules),
          written_(written),
          game_(game),
          scenario_(written),
          scorer_(map, record_.tally, record_.casualties) {
        record_.seed = scenario_.setup.seed = game_.seed;
        record_.number = game_.game + 1;
        state_ = start(scenario_);
    }

    GameRecord run() {
        std::optional<Error> error = let_opponent_act(opening_);
        if (!error) rules_.judge_opening(scenario_, state_, record_.tally.fairness);
        if (!error) rules_.score_threats(scorer_, scenario_, state_);
        while (!error && state_.outcome == R::Outcome::ongoing) {
            const auto action = game_.program != nullptr ? ask_program() : ask_bot();
            if (game_.stop) {  // That may have cut the bot's search short.
                record_.incident = GameFailure{{"stopped", ""}, std::nullopt};
                return std::move(record_);
            }
            events_.clear();
            error = action ? take_step(*action) : action.error();
        }
        if (error) record_.incident = GameFailure{*error, replay()};
        add_to_fingerprint();
        record_.turns = record_.last_battle_turns = state_.turn;
        const bool won = !error && keyword(state_.outcome) == rules_.winning_outcome();
        record_.tally.draws = !error && keyword(state_.outcome) == "draw" ? 1 : 0;
        if (!error && !won) explain_defeat();
        close_record(record_, keyword(state_.outcome), won);
        if (auto battle = game_.keeps_battles ? replay() : std::nullopt)
            record_.battles.push_back(std::move(*battle));
        return std::move(record_);
    }

    const typename R::State& state() const { return state_; }

private:
    void explain_defeat() {
        Defeat& defeat = record_.defeat;
        defeat.cause = record_.tally.draws > 0 ? "draw" : rules_.cause_of_defeat(scenario_, state_);
        if (defeat.cause == "squad" || defeat.cause == "cargo" || defeat.cause == "condition")
            defeat.final_blow = scorer_.take_final_blow();
    }

    Result<Action> ask_bot() {
        if (plan_.empty()) {
            const Random ties =
                Random::derived_from({game_.tie_seed, static_cast<std::uint64_t>(state_.turn)});
            plan_ = plan_turn<R>(game_.bot, written_, state_, ties, game_.horizon, &game_.stop);
            plan_.emplace_back(typename R::End{});
            std::reverse(plan_.begin(), plan_.end());
        }
        const Action next = plan_.back();
        plan_.pop_back();
        return next;
    }

    Result<Action> ask_program() {
        const bool is_first = !view_;
        if (is_first) view_ = start_match<R>(written_);
        view_->resume(state_);
        const auto text = game_.program->choose(
            game_, *view_, report_of<R>(written_, {state_, events_, {}}), is_first);
        return text ? legal_action(*view_, *text) : text.error();
    }

    std::optional<Error> take_step(const Action& action) {
        const bool is_end = std::holds_alternative<typename R::End>(action);
        if (is_end) {
            rules_.score_turn(scorer_, state_);
            add_to_fingerprint();
        }
        typename Match<R>::Step step{action, {}};
        scorer_.take_final_blow();  // An earlier step's did not end the battle.
        auto error = play(action);
        if (!error) error = let_opponent_act(step.replies);
        if (error) return error;
        steps_.push_back(std::move(step));
        if (is_end && state_.outcome == R::Outcome::ongoing)
            rules_.score_threats(scorer_, scenario_, state_);
        return std::nullopt;
    }

    std::optional<Error> let_opponent_act(std::vector<Action>& replies) {
        if (!R::opponent_to_act(state_)) return std::nullopt;
        replies = rules_.replies_to(scenario_, state_, record_.tally.fairness);
        for (const Action& reply : replies) {
            if (auto error = play(reply)) return error;
        }
        return std::nullopt;
    }

    std::optional<Error> play(const Action& action) {
        const auto violation = [&](std::string_view what) {
            return Error{std::string(broken_invariant_code),
                         fmt::format("on '{}', {}", action_text(scenario_, action), what)};
        };
        if (check(scenario_, state_, action))
            return violation("the engine chose an illegal action");
        const std::size_t first_new = events_.size();
        typename R::State scene = state_;
        apply(scenario_, state_, action, events_);
        if (const auto broken = broken_invariant(scenario_, state_)) return violation(*broken);
        scorer_.end_credit();
        for (std::size_t i = first_new; i < events_.size(); ++i) {
            rules_.score_event(scorer_, scenario_, scene, events_[i]);
            play_event(scenario_, scene, events_[i]);
        }
        if (scene != state_) return violation("the events do not lead to the new state");
        return std::nullopt;
    }

    void add_to_fingerprint() {
        record_.fingerprint = mix_bits(record_.fingerprint + hash(scenario_, state_));
    }

    std::optional<AnyBattle> replay() const {
        auto match = Match<R>::reopen(scenario_, opponent_for(scenario_), opening_);
        if (!match) return std::nullopt;
        for (const auto& step : steps_) SORTIE_ASSERT(match->follow(step));
        return AnyBattle(std::move(*match));
    }

    const SimRules<R>& rules_;
    const typename R::Scenario& written_;
    const GameStart& game_;
    typename R::Scenario scenario_;
    typename R::State state_;
    GameRecord record_;
    Scorer scorer_;
    std::vector<Action> plan_;      ///< What is left of the bot's turn, last first.
    std::optional<Match<R>> view_;  ///< The battle as a program may know it.
    std::vector<Action> opening_;
    std::vector<typename Match<R>::Step> steps_;
    std::vector<typename R::Event> events_;
};

}  // namespace sortie::lab
