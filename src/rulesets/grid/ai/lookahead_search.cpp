#include "rulesets/grid/ai/lookahead_search.hpp"

#include "rulesets/grid/ai/solver.hpp"

namespace sortie::grid {

LookaheadSearch::LookaheadSearch(const Scenario& scenario, const State& state,
                                 std::vector<Action> solved, std::size_t width)
    : scenario_(scenario),
      width_(width),
      judge_(scenario),
      lines_{{state, std::move(solved)}, {state, {}}} {
    for (Line& line : lines_) {
        for (const Action& action : line.plan) apply(scenario, line.state, action);
        line.worth = judge_.begin(line.state);
    }
    begin_line();
}

void LookaheadSearch::begin_line() {
    judge_.begin(lines_[extended_].state);
    list_options(scenario_, lines_[extended_].state, options_);
    tried_ = 0;
}

void LookaheadSearch::step() {
    if (tried_ < options_.size()) {
        const Option& option = options_[tried_++];
        return steps_.push_back({extended_, option, judge_.worth_of(option)});
    }
    if (++extended_ == lines_.size()) take_best_steps();
    if (!is_finished()) begin_line();
}

/// Adds the best lines that are one option longer. Each comes to another worth than the one before
/// it, or the beam would fill with one idea carried out from different cells.
void LookaheadSearch::take_best_steps() {
    std::stable_sort(steps_.begin(), steps_.end(),
                     [](const Step& a, const Step& b) { return a.worth > b.worth; });
    for (const Step& each : steps_) {
        if (lines_.size() == extended_ + width_) break;
        if (lines_.size() > extended_ && lines_.back().worth == each.worth) continue;
        Line line = lines_[each.line];
        line.worth = each.worth;
        each.option.play(scenario_, line.state);
        each.option.append_to(line.plan);
        lines_.push_back(std::move(line));
    }
    steps_.clear();
}

std::vector<Action> solver_plan(const Scenario& scenario, const State& state, Query query,
                                Horizon horizon) {
    constexpr std::size_t beam_width = 40;
    const bool looks_ahead = horizon == Horizon::run || scenario.has_rules();
    // A large squad would spend the default budget on every turn.
    query.node_budget = looks_ahead ? 30'000 : default_node_budget / 10;
    std::vector<Action> solved = solve(scenario, state, query).plan;
    if (!looks_ahead || state.phase == Phase::deploy) return solved;
    LookaheadSearch search(scenario, state, std::move(solved), beam_width);
    while (!search.is_finished() && !query.is_stopped()) search.step();
    const auto& lines = search.lines();
    return std::max_element(lines.begin(), lines.end(),
                            [](const auto& a, const auto& b) { return a.worth < b.worth; })
        ->plan;
}

}  // namespace sortie::grid
