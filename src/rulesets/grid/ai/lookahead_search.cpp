#include "rulesets/grid/ai/lookahead_search.hpp"

#include "rulesets/grid/ai/evaluation.hpp"
#include "rulesets/grid/ai/plan_score.hpp"
#include "rulesets/grid/ai/solver.hpp"

namespace sortie::grid {

LookaheadSearch::LookaheadSearch(const Scenario& scenario, const State& state,
                                 std::vector<Action> solved, std::optional<TurnMeasures> benchmark)
    : scenario_(scenario), benchmark_(benchmark), best_(line_of(state, std::move(solved))) {
    take_beam({best_, line_of(state, {})});
}

LookaheadSearch::Line LookaheadSearch::line_of(State state, std::vector<Action> plan) const {
    for (const Action& action : plan) apply(scenario_, state, action);
    State ended = state;
    return {state, std::move(plan), worth_after_ending(scenario_, ended)};
}

void LookaheadSearch::step() {
    const State& state = beam_[extended_].state;
    list_options(scenario_, state, options_);
    for (const Option& option : options_) {
        State trial = state;
        option.play(scenario_, trial);
        steps_.push_back({extended_, option, worth_after_ending(scenario_, trial)});
    }
    nodes_ += options_.size();
    if (++extended_ == beam_.size()) take_beam(best_steps());
}

/// The best lines that are one option longer. Each that is kept comes to another worth than the one
/// before it, or the beam would fill with one idea carried out from different cells.
std::vector<LookaheadSearch::Line> LookaheadSearch::best_steps() {
    constexpr std::size_t beam_width = 40;
    std::stable_sort(steps_.begin(), steps_.end(),
                     [](const Step& a, const Step& b) { return a.worth > b.worth; });
    std::vector<Line> next;
    for (const Step& each : steps_) {
        if (next.size() == beam_width) break;
        if (!next.empty() && next.back().worth == each.worth) continue;
        Line& line = next.emplace_back(beam_[each.line]);
        line.worth = each.worth;
        each.option.play(scenario_, line.state);
        each.option.append_to(line.plan);
    }
    return next;
}

void LookaheadSearch::take_beam(std::vector<Line> beam) {
    beam_ = std::move(beam);
    extended_ = 0;
    steps_.clear();
    for (const Line& line : beam_) {
        if (line.worth <= best_.worth) continue;
        if (!benchmark_ || judge_turn(plan_score_after(scenario_, line.state, {}).measures(),
                                      *benchmark_) != Judgement::mistake)
            best_ = line;
    }
}

std::vector<Action> solver_plan(const Scenario& scenario, const State& state, Random ties,
                                Horizon horizon) {
    // A large squad would spend the default budget on every turn.
    const std::uint64_t budget = horizon == Horizon::battle ? default_node_budget / 10 : 30'000;
    std::vector<Action> solved = solve(scenario, state, {Goal::best, budget, ties.next()}).plan;
    if (horizon == Horizon::battle || state.phase == Phase::deploy) return solved;
    LookaheadSearch search(scenario, state, std::move(solved));
    while (!search.is_finished()) search.step();
    return search.plan();
}

}  // namespace sortie::grid
