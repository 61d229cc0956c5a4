#pragma once

#include <string_view>

#include "formats/save.hpp"
#include "run/run.hpp"
#include "sortie/parts/random.hpp"

// What must hold of anything that was accepted. Each throws if it does not.

namespace sortie::testing {

void require(bool holds, std::string_view promise);

/// The same input always gets the same draws.
Random draws_for(std::string_view input);

/// It is sound, it plays on, and it then saves and loads as it is.
void require_playable(formats::Battle battle, Random& random);
void require_playable(run::Run run, Random& random);

}  // namespace sortie::testing
