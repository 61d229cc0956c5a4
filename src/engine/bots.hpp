#pragma once

#include <cstdint>
#include <vector>

#include "base/keyword.hpp"
#include "engine/solution.hpp"
#include "sortie/bots.hpp"

namespace sortie {

enum class Bot : std::uint8_t { random, greedy, solver, expert };
constexpr auto keywords_of(Bot) { return keyword_list("random", "greedy", "solver", "expert"); }

/// What the `solver` bot plays, unless the ruleset has a `solver_plan` of its own.
template <class Scenario, class State>
auto solver_plan(const Scenario& scenario, const State& state, const Query& query,
                 Horizon /*horizon*/) {
    return solve(scenario, state, query).plan;
}

/// Likewise for `expert`, where the solver already looks beyond this turn.
template <class Scenario, class State>
auto expert_plan(const Scenario& scenario, const State& state, const Query& query,
                 Horizon horizon) {
    return solver_plan(scenario, state, query, horizon);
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
                                          Horizon horizon = Horizon::battle,
                                          const std::atomic<bool>* stop = nullptr) {
    if (bot == Bot::random) return random_plan<R>(scenario, state, ties);
    if (bot == Bot::greedy) return greedy_plan(scenario, state, ties);
    const Query query{.tie_seed = ties.next(), .stop = stop};
    if (bot == Bot::solver) return solver_plan(scenario, state, query, horizon);
    return expert_plan(scenario, state, query, horizon);
}

}  // namespace sortie
