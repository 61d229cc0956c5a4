#pragma once

#include "engine/pack.hpp"
#include "engine/play.hpp"
#include "engine/probes.hpp"
#include "lab/checks.hpp"
#include "lab/logged_replies.hpp"

namespace sortie::lab {

/// The columns of a trace that describe a state.
template <Ruleset R>
class Tracer {
public:
    virtual ~Tracer() = default;
    virtual Row trace_heading(const typename R::Scenario& /*scenario*/) const { return {}; }
    virtual Row trace_cells(const typename R::Scenario& /*scenario*/,
                            const typename R::State& /*state*/) const {
        return {};
    }
    /// A line to print under the action's row, or nothing.
    virtual std::string trace_note(const typename R::Scenario& /*scenario*/,
                                   const typename R::Event& /*event*/) const {
        return "";
    }
    virtual std::string_view side_to_act(const typename R::State& state) const {
        return R::opponent_to_act(state) ? "opponent" : "player";
    }
};

template <Ruleset R>
class CheckRun {
public:
    /// Without a `tracer`, it keeps no trace.
    CheckRun(Match<R> match, const Tracer<R>* tracer) : match_(std::move(match)), tracer_(tracer) {
        if (tracer_ != nullptr)
            add_row({"turn", "side", "action"}, tracer_->trace_heading(match_.scenario()),
                    "outcome");
        trace("(start)");
    }

    std::optional<StepFailure> run(ScriptSteps steps) {
        while (!steps.empty()) {
            const ScriptStep& step = steps.front();
            const ScriptSteps replies = leading_replies(steps.subspan(1));
            if (!replies.empty()) {
                if (auto failure = follow(step, replies)) return failure;
            } else if (auto problem = take(step)) {
                return StepFailure{&step, std::move(*problem)};
            }
            steps = steps.subspan(1 + replies.size());
        }
        return std::nullopt;
    }

    const Match<R>& match() const { return match_; }
    std::vector<Row> take_trace() { return std::move(rows_); }

private:
    /// Plays an action, and then these replies in place of the opponent's.
    std::optional<StepFailure> follow(const ScriptStep& step, ScriptSteps replies) {
        const auto action = legal_action(match_, step.action);
        if (!action) return StepFailure{&step, take(step).value_or("")};
        const auto before = match_.state();
        auto after = before;
        apply(match_.scenario(), after, *action, {});
        const auto answer = read_replies<R>(match_.scenario(), after, replies);
        if (!answer) return answer.error();
        const bool is_legal = match_.follow({*action, *answer});
        SORTIE_ASSERT(is_legal);
        trace_last_step(before);
        return std::nullopt;
    }

    /// What went otherwise than the step says.
    std::optional<std::string> take(const ScriptStep& step) {
        if (step.verb == ScriptStep::Verb::expect) {
            const std::string actual =
                all_probes<R>()[step.probe].actual(match_.scenario(), match_.state(), step.subject);
            if (actual == step.expected) return std::nullopt;
            return fmt::format("expected {}, actual {}", step.expected, actual);
        }
        const auto refusal = perform(step);
        if (refusal)
            trace(fmt::format("{} (refused: {})", step.action.empty() ? "undo" : step.action,
                              refusal->code));
        if ((refusal ? refusal->code : "") == step.refusal) return std::nullopt;
        return fmt::format(
            "expected {}, actual {}", step.refusal.empty() ? "legal" : "refused as " + step.refusal,
            refusal ? fmt::format("refused as {} ({})", refusal->code, refusal->message) : "legal");
    }

    std::optional<Error> perform(const ScriptStep& step) {
        if (step.verb == ScriptStep::Verb::restart) {
            match_.restart();
            trace("restart");
        } else if (step.verb == ScriptStep::Verb::undo) {
            if (auto refusal = undo(match_)) return refusal;
            trace("undo");
        } else {
            const auto before = match_.state();
            if (const auto events = act(match_, step.action); !events) return events.error();
            trace_last_step(before);
        }
        return std::nullopt;
    }

    void trace_last_step(typename R::State state) {
        if (tracer_ == nullptr) return;
        trace_action(state, match_.steps().back().action);
        for (const auto& reply : match_.steps().back().replies) trace_action(state, reply);
    }

    void trace(const std::string& label) { trace(match_.state(), match_.state(), label); }

    void trace_action(typename R::State& state, const typename R::Action& action) {
        const auto before = state;
        std::vector<typename R::Event> events;
        apply(match_.scenario(), state, action, events);
        trace(before, state, action_text(match_.scenario(), action));
        for (const auto& event : events) {
            if (const std::string note = tracer_->trace_note(match_.scenario(), event);
                !note.empty())
                rows_.push_back({"", "", "  " + note});
        }
    }

    void trace(const typename R::State& before, const typename R::State& after,
               const std::string& label) {
        if (tracer_ == nullptr) return;
        add_row({std::to_string(before.turn), std::string(tracer_->side_to_act(before)), label},
                tracer_->trace_cells(match_.scenario(), after), keyword(after.outcome));
    }

    void add_row(Row row, const Row& cells, std::string_view outcome) {
        row.insert(row.end(), cells.begin(), cells.end());
        row.emplace_back(outcome);
        rows_.push_back(std::move(row));
    }

    Match<R> match_;
    const Tracer<R>* tracer_;
    std::vector<Row> rows_;
};

/// Against the usual opponent, whose opening is these replies if there are any.
template <Ruleset R>
Result<Match<R>, StepFailure> open_match(typename R::Scenario scenario, ScriptSteps opening) {
    auto opponent = opponent_for(scenario);
    if (opening.empty()) return Match<R>(std::move(scenario), std::move(opponent));
    const auto actions = read_replies<R>(scenario, start(scenario), opening);
    if (!actions) return actions.error();
    return std::move(*Match<R>::reopen(std::move(scenario), std::move(opponent), *actions));
}

template <Ruleset R>
CheckResult run_check(const typename R::Content& content, const Check<R>& check,
                      const Tracer<R>* tracer) {
    const auto fault_at = [&](const StepFailure& failure) {
        return Fault{failure.step->place,
                     fmt::format("check '{}' failed at step {}, {}: {}", check.id,
                                 failure.step - check.steps.data() + 1,
                                 in_quotes(failure.step->text), failure.problem)};
    };
    const ScriptSteps opening = leading_replies(check.steps);
    auto match = open_match<R>({content, check.setup}, opening);
    if (!match) return {check.id, fault_at(match.error()), {}};
    CheckRun<R> run(std::move(*match), tracer);
    const auto failure = run.run(ScriptSteps(check.steps).subspan(opening.size()));
    return {check.id, failure ? std::optional(fault_at(*failure)) : std::nullopt, run.take_trace()};
}

template <class R>
CheckResult play_through(const typename R::Content& content, const Lesson<R>& lesson) {
    const typename R::Scenario scenario{content, lesson};
    Match<R> match = start_match<R>(scenario);
    for (std::size_t i = 0; i < lesson.steps.size(); ++i) {
        const LessonStep& step = lesson.steps[i];
        std::string problem;
        if (match.is_over()) {
            problem = "the battle is over";
        } else if (!step.action.empty()) {
            if (const auto events = act(match, step.action); !events)
                problem = events.error().message;
        } else if (!same_word(step.target, end_turn_target) &&
                   match.state().find(*find_piece(scenario, step.target)) == nullptr) {
            problem = step.target + " is not on the board";
        }
        if (problem.empty()) continue;
        const std::string message =
            fmt::format("lesson '{}' cannot go on at step {}: {}", lesson.id, i + 1, problem);
        return {lesson.id, Fault{step.place, message}, {}};
    }
    return {lesson.id, std::nullopt, {}};
}

}  // namespace sortie::lab
