#pragma once

#include <vector>

#include "rulesets/grid/rules/rules.hpp"

namespace sortie::bench {

struct ConvoyTurn {
    grid::Scenario scenario;
    grid::State state;
};

constexpr std::size_t convoy_turn_count = 60;

/// Every fifth turn of seeded `greedy` runs of the shipped Convoy, with each squad in turn.
const std::vector<ConvoyTurn>& convoy_turns();

}  // namespace sortie::bench
