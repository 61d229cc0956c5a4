#include "ai/grid/long_game.hpp"

#include <algorithm>

#include "ai/grid/solver.hpp"
#include "ai/grid/worth.hpp"

namespace sortie::ai {
namespace {

using namespace grid;

constexpr std::uint64_t node_budget = 30'000;
constexpr std::size_t beam_width = 40;

/// A turn that is partly played.
struct Line {
    State state;
    std::vector<Action> plan;
    std::int64_t worth = 0;
};

Line line_of(const Scenario& scenario, State state, std::vector<Action> plan) {
    for (const Action& action : plan) apply(scenario, state, action);
    State ended = state;
    return {state, std::move(plan), worth_after_ending(scenario, ended)};
}

/// The best lines that are one option longer. Each that is kept comes to another worth than the one
/// before it, or the beam would fill with one idea carried out from different cells.
std::vector<Line> extend(const Scenario& scenario, const std::vector<Line>& beam) {
    struct Step {
        const Line* from;
        Option option;
        std::int64_t worth;
    };
    std::vector<Step> steps;
    std::vector<Option> options;
    for (const Line& line : beam) {
        list_options(scenario, line.state, options);
        for (const Option& option : options) {
            State trial = line.state;
            option.play(scenario, trial);
            steps.push_back({&line, option, worth_after_ending(scenario, trial)});
        }
    }
    std::stable_sort(steps.begin(), steps.end(),
                     [](const Step& a, const Step& b) { return a.worth > b.worth; });
    std::vector<Line> next;
    for (const Step& step : steps) {
        if (next.size() == beam_width) break;
        if (!next.empty() && next.back().worth == step.worth) continue;
        Line& line = next.emplace_back(Line{step.from->state, step.from->plan, step.worth});
        step.option.play(scenario, line.state);
        step.option.append_to(line.plan);
    }
    return next;
}

}  // namespace

std::vector<Action> long_game_plan(const Scenario& scenario, const State& state, Random ties) {
    std::vector<Action> solved =
        solve(scenario, state, {Goal::best, node_budget, ties.next()}).plan;
    if (state.phase == Phase::deploy) return solved;
    std::vector<Line> beam{line_of(scenario, state, std::move(solved)),
                           line_of(scenario, state, {})};
    Line best = beam.front();
    for (; !beam.empty(); beam = extend(scenario, beam)) {
        for (const Line& line : beam) {
            if (line.worth > best.worth) best = line;
        }
    }
    return best.plan;
}

}  // namespace sortie::ai
