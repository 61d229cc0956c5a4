#pragma once

#include <cstdint>
#include <vector>

#include "ai/grid/lookahead_search.hpp"
#include "ai/grid/solver.hpp"
#include "ai/gridless/search.hpp"
#include "core/keyword.hpp"
#include "sortie/bots.hpp"

namespace sortie::ai {

enum class Bot : std::uint8_t { random, greedy, solver };
constexpr auto keywords_of(Bot) { return keyword_list("random", "greedy", "solver"); }

/// A large squad would spend the default budget on every turn. A gridless search ends by itself.
template <Ruleset R>
constexpr std::uint64_t bot_node_budget =
    std::is_same_v<R, grid::Rules> ? default_node_budget / 10 : default_node_budget;

/// The bot's actions for this turn, without the final `end`. `ties` is its only chance: no bot
/// reads the battle's seed.
template <Ruleset R>
std::vector<typename R::Action> plan_turn(Bot bot, const typename R::Scenario& scenario,
                                          const typename R::State& state, Random ties,
                                          Horizon horizon = Horizon::battle) {
    if (bot == Bot::random) return random_plan<R>(scenario, state, ties);
    if (bot == Bot::greedy) return greedy_plan(scenario, state, ties);
    if constexpr (std::is_same_v<R, grid::Rules>) {
        if (horizon == Horizon::run) return lookahead_plan(scenario, state, ties);
    }
    return solve(scenario, state, {Goal::best, bot_node_budget<R>, ties.next()}).plan;
}

}  // namespace sortie::ai
