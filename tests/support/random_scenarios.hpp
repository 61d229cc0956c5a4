#pragma once

#include "core/random.hpp"
#include "rules/grid/rules.hpp"
#include "rules/gridless/rules.hpp"

// What a ruleset supplies to join the conformance suite.

namespace sortie::testing {

/// A small, crowded battle with content of its own, where rare interactions are common.
grid::Scenario random_scenario(grid::Rules, Random& random);
gridless::Scenario random_scenario(gridless::Rules, Random& random);

/// The two sorts of grid battle: with the contract's rules alone, and with every optional one.
grid::Scenario plain_scenario(Random& random);
grid::Scenario rich_scenario(Random& random);

/// An action of the player's with ids that exist, which is more often illegal than not.
grid::Action wild_action(const grid::Scenario& scenario, Random& random);
gridless::Action wild_action(const gridless::Scenario& scenario, Random& random);

}  // namespace sortie::testing
