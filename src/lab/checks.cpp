#include "lab/checks.hpp"

#include <fmt/core.h>

#include "ai/opponents.hpp"
#include "formats/play.hpp"
#include "lab/logged_replies.hpp"
#include "lab/trace.hpp"

namespace sortie::lab {
namespace {

using formats::Probe;
using formats::Row;
using formats::ScriptStep;

/// The value that an `expect` step looks at, spelt as its `expected` is.
template <Ruleset R>
std::string observe(const Match<R>& match, const ScriptStep& step) {
    const auto& state = match.state();
    if (step.probe == Probe::turn) return std::to_string(state.turn);
    if (step.probe == Probe::outcome) return std::string(keyword(state.outcome));
    const auto* piece = state.find(PieceId(step.subject));
    if constexpr (std::is_same_v<R, gridless::Rules>) {
        if (step.probe == Probe::score)
            return fmt::format("{} {}", state.score.blue, state.score.red);
        if (step.probe == Probe::status) {
            return std::string(
                keyword(status_of(state, match.scenario().setup.objectives[step.subject])));
        }
        if (step.probe == Probe::ap && piece != nullptr) return std::to_string(piece->ap);
        if (step.probe == Probe::order && piece != nullptr)
            return std::to_string(piece->intent.order);
    } else {
        const auto index = static_cast<int>(step.subject);
        if (step.probe == Probe::tile)
            return formats::tile_text(
                state.board.tile({index % grid::max_board_side, index / grid::max_board_side}));
        if (step.probe == Probe::statuses && piece != nullptr)
            return formats::statuses_text(*piece);
        if (step.probe == Probe::order && piece != nullptr) return std::to_string(piece->order);
    }
    if (piece == nullptr) return "gone";
    if (step.probe == Probe::hp) return std::to_string(piece->hp);
    const std::string place = formats::place_text(piece->at);
    return step.probe == Probe::at ? place : fmt::format("at {} with {} HP", place, piece->hp);
}

template <Ruleset R>
class CheckRun {
public:
    CheckRun(Match<R> match, Tracing tracing) : match_(std::move(match)), tracing_(tracing) {
        if (tracing_ == Tracing::on)
            add_row({"turn", "side", "action"}, trace_heading(match_.scenario()), "outcome");
        trace("(start)");
    }

    std::optional<StepFailure> run(ScriptSteps steps) {
        while (!steps.empty()) {
            const ScriptStep& step = steps.front();
            const ScriptSteps replies = leading_replies(steps.subspan(1));
            if (!replies.empty()) {
                if (auto step_failure = follow(step, replies)) return step_failure;
            } else if (auto problem = take(step)) {
                return StepFailure{&step, std::move(*problem)};
            }
            steps = steps.subspan(1 + replies.size());
        }
        return std::nullopt;
    }

    std::vector<Row> take_trace() { return std::move(rows_); }

private:
    /// Plays an action, and then these replies in place of the opponent's.
    std::optional<StepFailure> follow(const ScriptStep& step, ScriptSteps replies) {
        const auto action = formats::legal_action(match_, step.action);
        if (!action) return StepFailure{&step, take(step).value_or("")};
        const auto before = match_.state();
        auto after = before;
        apply(match_.scenario(), after, *action);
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
            const std::string actual = observe(match_, step);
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
            if (auto refusal = formats::undo(match_)) return refusal;
            trace("undo");
        } else {
            const auto before = match_.state();
            if (const auto events = formats::act(match_, step.action); !events)
                return events.error();
            trace_last_step(before);
        }
        return std::nullopt;
    }

    void trace_last_step(typename R::State state) {
        if (tracing_ == Tracing::off) return;
        trace_action(state, match_.steps().back().action);
        for (const auto& reply : match_.steps().back().replies) trace_action(state, reply);
    }

    void trace(const std::string& label) { trace(match_.state(), match_.state(), label); }

    void trace_action(typename R::State& state, const typename R::Action& action) {
        const auto before = state;
        apply(match_.scenario(), state, action);
        trace(before, state, formats::action_text(match_.scenario(), action));
    }

    void trace(const typename R::State& before, const typename R::State& after,
               const std::string& label) {
        if (tracing_ == Tracing::off) return;
        add_row({std::to_string(before.turn), std::string(side_to_act(before)), label},
                trace_cells(match_.scenario(), after), keyword(after.outcome));
    }

    void add_row(Row row, const Row& cells, std::string_view outcome) {
        row.insert(row.end(), cells.begin(), cells.end());
        row.emplace_back(outcome);
        rows_.push_back(std::move(row));
    }

    Match<R> match_;
    Tracing tracing_;
    std::vector<Row> rows_;
};

/// Against the usual opponent, whose opening is these replies if there are any.
template <Ruleset R>
Result<Match<R>, StepFailure> open_match(typename R::Scenario scenario, ScriptSteps opening) {
    auto opponent = ai::opponent_for(scenario);
    if (opening.empty()) return Match<R>(std::move(scenario), std::move(opponent));
    const auto actions = read_replies<R>(scenario, start(scenario), opening);
    if (!actions) return actions.error();
    return std::move(*Match<R>::reopen(std::move(scenario), std::move(opponent), *actions));
}

template <Ruleset R>
CheckResult run_check(const typename R::Content& content, const formats::Check<R>& check,
                      Tracing tracing) {
    const auto failure = [&](const StepFailure& step_failure) {
        return formats::Fault{
            step_failure.step->place,
            fmt::format("check '{}' failed at step {}, {}: {}", check.id,
                        step_failure.step - check.steps.data() + 1,
                        in_quotes(step_failure.step->text), step_failure.problem)};
    };
    const ScriptSteps opening = leading_replies(check.steps);
    auto match = open_match<R>({content, check.setup}, opening);
    if (!match) return {check.id, failure(match.error()), {}};
    CheckRun<R> run(std::move(*match), tracing);
    const auto step_failure = run.run(ScriptSteps(check.steps).subspan(opening.size()));
    return {check.id, step_failure ? std::optional(failure(*step_failure)) : std::nullopt,
            run.take_trace()};
}

template <class R>
std::vector<CheckResult> run_all(const formats::PackOf<R>& pack, Tracing tracing) {
    std::vector<CheckResult> results;
    results.reserve(pack.checks.size());
    for (const auto& check : pack.checks)
        results.push_back(run_check(pack.content, check, tracing));
    return results;
}

template <class R>
CheckResult play_through(const typename R::Content& content, const formats::Lesson<R>& lesson) {
    const typename R::Scenario scenario{content, lesson};
    Match<R> match(scenario, ai::opponent_for(scenario));
    for (std::size_t i = 0; i < lesson.steps.size(); ++i) {
        const formats::LessonStep& step = lesson.steps[i];
        std::string problem;
        if (match.is_over()) {
            problem = "the battle is over";
        } else if (!step.action.empty()) {
            if (const auto events = formats::act(match, step.action); !events)
                problem = events.error().message;
        } else if (!same_word(step.target, formats::end_turn_target) &&
                   match.state().find(*formats::find_piece(scenario, step.target)) == nullptr) {
            problem = step.target + " is not on the board";
        }
        if (problem.empty()) continue;
        const std::string message =
            fmt::format("lesson '{}' cannot go on at step {}: {}", lesson.id, i + 1, problem);
        return {lesson.id, formats::Fault{step.place, message}, {}};
    }
    return {lesson.id, std::nullopt, {}};
}

}  // namespace

std::vector<CheckResult> run_checks(const formats::Pack& pack, Tracing tracing) {
    return std::visit([&](const auto& each) { return run_all(each, tracing); }, pack);
}

std::vector<CheckResult> run_lessons(const formats::Pack& pack) {
    std::vector<CheckResult> results;
    std::visit(
        [&](const auto& each) {
            for (const auto& lesson : each.lessons)
                results.push_back(play_through(each.content, lesson));
        },
        pack);
    return results;
}

}  // namespace sortie::lab
