#pragma once

#include <cstdint>
#include <vector>

#include "base/keyword.hpp"
#include "engine/solution.hpp"
#include "sortie/bots.hpp"

namespace sortie {

enum class Bot : std::uint8_t { random, greedy, solver };
constexpr auto keywords_of(Bot) { return keyword_list("random", "greedy", "solver"); }

/// What the `solver` bot plays, unless the ruleset has a `solver_plan` of its own.
template <class Scenario, class State>
auto solver_plan(const Scenario& scenario, const State& state, Random ties, Horizon /*horizon*/) {
    return solve(scenario, state, Query{Goal::best, default_node_budget, ties.next()}).plan;
}

/// Likewise for `greedy`, on a budget that allows only a glance.
template <class Scenario, class State>
auto greedy_plan(const Scenario& scenario, const State& state, Random ties) {
    return solve(scenario, state, Query{Goal::best, 100, ties.next()}).plan;
}

/// The bot's actions for this turn, without the final `end`. `ties` is its only chance: no bot
/// reads the battle's seed.
template <Ruleset R>
std::vector<typename R::Action> plan_turn(Bot bot, const typename R::Scenario& scenario,
                                          const typename R::State& state, Random ties,
                                          Horizon horizon = Horizon::battle) {
    if (bot == Bot::random) return random_plan<R>(scenario, state, ties);
    if (bot == Bot::greedy) return greedy_plan(scenario, state, ties);
    return solver_plan(scenario, state, ties, horizon);
}

}  // namespace sortie
