#pragma once

#include "ai/grid/solver.hpp"
#include "ai/gridless/search.hpp"
#include "sortie/match.hpp"

namespace sortie::api {

/// Solves the turn that the match stands at.
template <Ruleset R>
Result<ai::Solution<typename R::Action>> solve(const Match<R>& match, const ai::Query& query) {
    if (match.is_over())
        return Error{"battle-over", "the battle is over, so no turn is left to solve"};
    if (query.goal == ai::Goal::lossless && !std::is_same_v<R, grid::Rules>)
        return Error{"bad-request", "only the grid rules have lossless plans"};
    return ai::solve(match.scenario(), match.state(), query);
}

}  // namespace sortie::api
