#pragma once

#include <string>
#include <string_view>

#include "lab/sim/simulation.hpp"

namespace sortie::lab {

std::string csv_row(const Study& study, const PlayedGame& game);

/// A user's text as one field that no spreadsheet takes for a formula.
std::string csv_text(std::string_view text);

}  // namespace sortie::lab
