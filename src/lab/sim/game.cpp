#include "lab/sim/game.hpp"

#include <fmt/core.h>

#include "ai/opponents.hpp"
#include "formats/grid/notation.hpp"
#include "formats/gridless/notation.hpp"

namespace sortie::lab {
namespace {

bool is_win(grid::Outcome outcome) { return outcome == grid::Outcome::won; }
bool is_win(gridless::Outcome outcome) { return outcome == gridless::Outcome::blue; }
bool is_draw(grid::Outcome /*outcome*/) { return false; }
bool is_draw(gridless::Outcome outcome) { return outcome == gridless::Outcome::draw; }

/// What the pack's usual opponent does, with a note of any turn that it had to make fair.
std::vector<grid::Action> replies_to(const grid::Scenario& scenario, const grid::State& state,
                                     Fairness& fairness) {
    if (!ai::must_be_fair(scenario, state)) return ai::Planner().respond(scenario, state);
    ai::FairPlanning planning(scenario, state);
    planning.finish();
    if (std::holds_alternative<grid::Ready>(planning.actions().back())) ++fairness.turns;
    if (planning.replans() > 0) ++fairness.mended;
    if (planning.had_doubts()) ++fairness.doubted;
    fairness.replans += planning.replans();
    return planning.actions();
}

std::vector<gridless::Action> replies_to(const gridless::Scenario& scenario,
                                         const gridless::State& state, Fairness& /*fairness*/) {
    return ai::opponent_for(scenario)->respond(scenario, state);
}

void judge_written_opening(const grid::Scenario& scenario, const grid::State& state,
                           Fairness& fairness) {
    if (!scenario.content.fair_turns || scenario.setup.opening_plan) return;
    ++fairness.turns;
    if (ai::solve(scenario, state, ai::fairness_query).lossless != ai::Answer::yes)
        ++fairness.unmended;
}

void judge_written_opening(const gridless::Scenario& /*scenario*/, const gridless::State& /*state*/,
                           Fairness& /*fairness*/) {}

/// Keeps the state itself, where a `Match` would hide it between the opponent's actions.
template <Ruleset R>
class Referee {
public:
    using Action = typename R::Action;

    Referee(typename R::Scenario scenario, const Ground& ground, GameRecord& record)
        : scenario_(std::move(scenario)),
          state_(start(scenario_)),
          record_(record),
          scorer_(ground, record.tally, record.casualties) {}

    void run(Player<R>& player, const std::atomic<bool>& stop) {
        std::optional<Error> error = let_opponent_act(opening_);
        if (!error) judge_written_opening(scenario_, state_, record_.tally.fairness);
        while (!error && state_.outcome == R::Outcome::ongoing) {
            if (stop) {
                record_.incident = Incident{{"stopped", ""}, std::nullopt};
                return;
            }
            const auto action = player.choose(state_, news_);
            news_.clear();
            error = action ? take_step(*action) : action.error();
        }
        if (error) record_.incident = Incident{*error, replay()};
        add_to_fingerprint();
        record_.turns = state_.turn;
        close_record(record_, keyword(state_.outcome), !error && is_win(state_.outcome));
        record_.tally.draws = !error && is_draw(state_.outcome) ? 1 : 0;
    }

    const typename R::State& state() const { return state_; }

private:
    std::optional<Error> take_step(const Action& action) {
        const bool is_end = std::holds_alternative<typename R::End>(action);
        if (is_end) {
            scorer_.observe(state_);
            add_to_fingerprint();
        }
        typename Match<R>::Step step{action, {}};
        auto error = play(action);
        if (!error) error = let_opponent_act(step.replies);
        if (!error) steps_.push_back(std::move(step));
        return error;
    }

    std::optional<Error> let_opponent_act(std::vector<Action>& replies) {
        if (!R::opponent_to_act(state_)) return std::nullopt;
        replies = replies_to(scenario_, state_, record_.tally.fairness);
        for (const Action& reply : replies) {
            if (auto error = play(reply)) return error;
        }
        return std::nullopt;
    }

    std::optional<Error> play(const Action& action) {
        const auto violation = [&](std::string_view what) {
            return Error{std::string(broken_invariant_code),
                         fmt::format("on '{}', {}", formats::action_text(scenario_, action), what)};
        };
        if (check(scenario_, state_, action))
            return violation("the engine chose an illegal action");
        const std::size_t told = news_.size();
        typename R::State scene = state_;
        apply(scenario_, state_, action, news_);
        if (const auto breach = broken_invariant(scenario_, state_)) return violation(*breach);
        for (std::size_t i = told; i < news_.size(); ++i) {
            scorer_.observe(scenario_, scene, news_[i]);
            play_event(scenario_, scene, news_[i]);
        }
        if (scene != state_) return violation("the events do not lead to the new state");
        return std::nullopt;
    }

    void add_to_fingerprint() {
        record_.fingerprint = mix_bits(record_.fingerprint + hash(scenario_, state_));
    }

    std::optional<formats::Battle> replay() const {
        auto match = Match<R>::reopen(scenario_, ai::opponent_for(scenario_), opening_);
        if (!match) return std::nullopt;
        for (const auto& step : steps_) SORTIE_ASSERT(match->follow(step));
        return formats::Battle(std::move(*match));
    }

    typename R::Scenario scenario_;
    typename R::State state_;
    GameRecord& record_;
    Scorer scorer_;
    std::vector<Action> opening_;
    std::vector<typename Match<R>::Step> steps_;
    std::vector<typename R::Event> news_;
};

}  // namespace

void close_record(GameRecord& record, std::string_view outcome, bool won) {
    record.outcome = record.incident ? "broken" : outcome;
    Tally& tally = record.tally;
    tally.games = 1;
    tally.wins = won ? 1 : 0;
    tally.invariant_failures = record.incident ? 1 : 0;
    tally.hp_lost = record.casualties.damage_taken;
    tally.distinct.add(record.fingerprint);
    (won ? tally.won_on_turn : tally.not_won_on_turn)[static_cast<Count>(record.turns)] = 1;
}

template <Ruleset R>
GameRecord play_game(const Seat<R>& seat, std::uint64_t seed, const Ground& ground,
                     Player<R>& player, const std::atomic<bool>& stop, typename R::State* last) {
    typename R::Scenario scenario = *seat.scenario;
    scenario.setup.seed = seed;
    GameRecord record;
    record.seed = seed;
    player.sit(seat);
    Referee<R> referee(std::move(scenario), ground, record);
    referee.run(player, stop);
    if (last != nullptr) *last = referee.state();
    return record;
}

template GameRecord play_game(const Seat<grid::Rules>&, std::uint64_t, const Ground&,
                              Player<grid::Rules>&, const std::atomic<bool>&, grid::State*);
template GameRecord play_game(const Seat<gridless::Rules>&, std::uint64_t, const Ground&,
                              Player<gridless::Rules>&, const std::atomic<bool>&, gridless::State*);

}  // namespace sortie::lab
