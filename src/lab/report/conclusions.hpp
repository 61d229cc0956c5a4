#pragma once

#include <string>
#include <vector>

#include "lab/sim/study.hpp"

// The findings in sentences, which the terminal and the page both show.

namespace sortie::lab {

/// `1,000 battles, played by greedy, seed 0`
std::string circumstances(const Results& results);

/// What sets a variant apart: `units.mortar.hp=3`, or which pack it is.
std::string variant_title(const Study& study, std::size_t variant);

/// The answer to what was asked, and anything that limits it.
std::vector<std::string> conclusions(const Results& results);

}  // namespace sortie::lab
