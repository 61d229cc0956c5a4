#include "ai/gridless/search.hpp"

#include "ai/gridless/beam_search.hpp"
#include "ai/gridless/squad_search.hpp"

namespace sortie::ai {
namespace {

using namespace gridless;

Solution<Action> finished(SquadSearch search) {
    while (!search.is_finished()) search.advance();
    return search.solution();
}

}  // namespace

std::vector<Action> greedy_plan(const Scenario& scenario, const State& state, Random ties) {
    if (scenario.is_plain()) return narrow_beam_plan(scenario, state, ties);
    return finished({scenario, state, SquadSearch::greedy, default_node_budget, ties}).plan;
}

Solution<Action> solve(const Scenario& scenario, const State& state, const Query& query) {
    if (scenario.is_plain()) return wide_beam_plan(scenario, state, query);
    return finished(
        {scenario, state, SquadSearch::thorough, query.node_budget, Random(query.tie_seed)});
}

}  // namespace sortie::ai
