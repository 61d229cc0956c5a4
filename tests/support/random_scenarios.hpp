#pragma once

#include "rulesets/grid/rules/rules.hpp"
#include "rulesets/gridless/rules/rules.hpp"
#include "sortie/parts/random.hpp"

// What a ruleset supplies to join the conformance suite.

namespace sortie::testing {

/// A small, crowded battle with content of its own, where rare interactions are common.
grid::Scenario random_scenario(grid::Rules, Random& random);
gridless::Scenario random_scenario(gridless::Rules, Random& random);

/// The two sorts of grid battle: with the contract's rules alone, and with every optional one.
grid::Scenario plain_scenario(Random& random);
grid::Scenario rich_scenario(Random& random);
/// One of those two with random traits, statuses, tiles and aims, as the loader has passed them.
grid::Scenario scenario_with_mechanics(Random& random);
/// Three squad pieces with hardly any room, which must push each other about to hurt their target.
grid::Scenario cramped_scenario(Random& random);

/// The same for arenas. A rich one is up to 20 steps a side, and is built on their lattice.
gridless::Scenario plain_arena(Random& random);
gridless::Scenario rich_arena(Random& random, gridless::Length step, int most_features);
gridless::Scenario arena_with_mechanics(Random& random);
constexpr gridless::Length largest_step = gridless::max_arena_side / 20;

/// With no `grain`, it is in whole metres as often as not.
gridless::Point random_point(Random& random, gridless::Point arena, gridless::Length grain = 0);

/// An action of the player's with ids that exist, which is more often illegal than not.
grid::Action wild_action(const grid::Scenario& scenario, Random& random);
gridless::Action wild_action(const gridless::Scenario& scenario, Random& random);

}  // namespace sortie::testing
