#pragma once

#include "engine/pack.hpp"
#include "run/rules/campaign.hpp"
#include "sortie/parts/random.hpp"

// Packs that the validator has passed, as each is written out and read back.

namespace sortie::testing {

/// Of either ruleset, with one encounter.
Pack random_battle_pack(Random& random);

/// The run of `world`, with other abilities, units, stakes and prices.
Pack random_run_pack(const run::World& world, Random& random);

}  // namespace sortie::testing
