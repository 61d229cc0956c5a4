#pragma once

#include "base/parallel.hpp"
#include "base/translation.hpp"
#include "engine/play.hpp"
#include "engine/report.hpp"

namespace sortie {

// What a ruleset gets unless it has a function of the same name.

template <class Scenario, class State>
std::string progress_text(const Scenario& /*scenario*/, const State& state) {
    return tr("Turn {turn}", {{"turn", state.turn}});
}

template <class Scenario, class State>
std::string result_text(const Scenario& /*scenario*/, const State& /*before*/, const State& ended) {
    return "outcome " + std::string(keyword(ended.outcome));
}

template <class Action>
std::string_view verdict_on(const Solution<Action>& solution, Goal /*goal*/) {
    return solution.proven ? "Proven best" : "The best found, not proven";
}

template <class R>
constexpr bool has_lossless_plans(R /*ruleset*/) {
    return false;
}

template <Ruleset R>
class MatchOf final : public AnyMatch, public HeldMatch<R> {
public:
    using PackWriter = std::function<Json(const typename R::Scenario&)>;

    MatchOf(Match<R> held, PackWriter write_pack)
        : HeldMatch<R>{std::move(held)}, write_pack_(std::move(write_pack)) {}
    std::unique_ptr<AnyMatch> copy() const override { return std::make_unique<MatchOf>(*this); }

    std::string_view ruleset() const override { return R::name; }
    int rules_version() const override { return R::version; }
    const Labelled& encounter() const override { return scenario().setup; }
    std::uint64_t seed() const override { return scenario().setup.seed; }
    Json pack_json() const override { return write_pack_(scenario()); }
    std::string help() const override { return briefing(scenario()); }

    int turn() const override { return state().turn; }
    std::string_view outcome() const override { return keyword(state().outcome); }
    std::string state_hash() const override { return hash_text(hash(scenario(), state())); }
    std::string progress() const override { return progress_text(scenario(), state()); }
    Report report(bool with_opening) const override {
        const bool opens = with_opening && match.steps().empty();
        return report_of<R>(
            scenario(),
            {state(), opens ? match.opening_events() : typename Match<R>::Events(), {}});
    }

    std::vector<std::string> actions() const override {
        return action_texts(scenario(), legal_actions(scenario(), state()));
    }
    std::optional<Error> refusal_of(std::string_view action) const override {
        const auto legal = legal_action(match, action);
        return legal ? std::nullopt : std::optional(legal.error());
    }
    Result<Report> act(std::string_view action) override {
        auto events = sortie::act(match, action);
        if (!events) return events.error();
        return report_of<R>(scenario(), {state(), std::move(*events), {}});
    }
    Result<Report> preview(std::string_view action) const override {
        auto result = sortie::preview(match, action);
        if (!result) return result.error();
        return report_of<R>(scenario(), std::move(*result));
    }
    std::optional<Error> undo() override { return sortie::undo(match); }
    void restart() override { match.restart(); }

    Result<SolvedTurn> solve_turn(const Query& query) const override {
        if (match.is_over())
            return Error{"battle-over", "the battle is over, so no turn is left to solve"};
        if (query.goal == Goal::lossless && !has_lossless_plans(R{}))
            return Error{"bad-request",
                         "the " + std::string(R::name) + " rules have no lossless plans"};
        Query shared = query;
        shared.threads = core_count();
        const Solution<typename R::Action> found = solve(scenario(), state(), shared);
        Match<R> trial = match;
        for (const auto& action : found.plan) SORTIE_ASSERT(static_cast<bool>(trial.act(action)));
        const auto ended = trial.preview(typename R::End{});
        return SolvedTurn{
            {action_texts(scenario(), found.plan), found.proven, found.lossless, found.nodes},
            result_text(scenario(), state(), ended ? ended->state : trial.state()),
            std::string(verdict_on(found, query.goal))};
    }

    std::size_t step_count() const override { return match.steps().size(); }
    bool is_resumed() const override { return match.resumed_from().has_value(); }
    Json first_state_json() const override { return state_json(scenario(), first_state(match)); }
    LoggedStep opening() const override {
        typename R::State at = start(scenario());
        return logged("", match.opening(), at);
    }
    std::vector<LoggedStep> log(const AnyMatch* known) const override {
        const auto* other = dynamic_cast<const MatchOf*>(known);
        const bool goes_on = other != nullptr && shares_log(other->match);
        typename R::State at = goes_on ? other->state() : first_state(match);
        std::vector<LoggedStep> steps;
        for (std::size_t i = goes_on ? other->step_count() : 0; i < step_count(); ++i) {
            const auto& [action, replies] = match.steps()[i];
            apply(scenario(), at, action, {});
            steps.push_back(logged(action_text(scenario(), action), replies, at));
        }
        return steps;
    }

private:
    using HeldMatch<R>::match;

    const typename R::Scenario& scenario() const { return match.scenario(); }
    const typename R::State& state() const { return match.state(); }

    /// A match keeps no hashes, as a search makes many steps and saves none. They are made here.
    LoggedStep logged(std::string action, const std::vector<typename R::Action>& replies,
                      typename R::State& at) const {
        for (const auto& reply : replies) apply(scenario(), at, reply, {});
        return {std::move(action), action_texts(scenario(), replies),
                hash_text(hash(scenario(), at))};
    }

    /// Whether one of the two is the other, further on.
    bool shares_log(const Match<R>& other) const {
        const auto is_same = [](const auto& a, const auto& b) {
            return a.action == b.action && a.replies == b.replies;
        };
        const auto shorter =
            static_cast<std::ptrdiff_t>(std::min(step_count(), other.steps().size()));
        return &scenario() == &other.scenario() && match.opening() == other.opening() &&
               match.resumed_from() == other.resumed_from() &&
               std::equal(other.steps().begin(), other.steps().begin() + shorter,
                          match.steps().begin(), is_same);
    }

    PackWriter write_pack_;
};

}  // namespace sortie
