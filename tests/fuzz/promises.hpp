#pragma once

#include <string_view>

#include "engine/save.hpp"
#include "run/rules/run.hpp"
#include "sortie/parts/random.hpp"

// What must hold of anything that was accepted. Each throws if it does not.

namespace sortie::testing {

void require(bool holds, std::string_view promise);

/// The same input always gets the same draws.
Random draws_for(std::string_view input);

/// It is sound, it plays on, and it then saves and loads as it is.
void require_playable(AnyBattle battle, Random& random);
void require_playable(run::Run run, Random& random);

}  // namespace sortie::testing
