#pragma once

#include <cstdint>

#include "rules/gridless/rules.hpp"

namespace sortie::ai {

/// How good the state looks for blue: the outcome, then points, pieces and HP, then nearness to
/// the objectives. It is an estimate, which is one reason why no gridless plan is ever proven.
std::int64_t prospects(const gridless::Scenario& scenario, const gridless::State& state);

}  // namespace sortie::ai
