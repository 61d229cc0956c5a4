#pragma once

#include <string>
#include <string_view>

#include "ai/solution.hpp"
#include "rules/grid/rules.hpp"
#include "rules/gridless/rules.hpp"
#include "sortie/match.hpp"

// The solver's answer in words.

namespace sortie::api {

/// How things would stand after a legal plan and the end of its turn.
template <Ruleset R>
std::string result_text(Match<R> match, const std::vector<typename R::Action>& plan);

/// How sure the solver is.
std::string_view verdict_on(const ai::Solution<grid::Action>& solution, ai::Goal goal);
std::string_view verdict_on(const ai::Solution<gridless::Action>& solution, ai::Goal goal);

}  // namespace sortie::api
