#pragma once

#include "apps/cli/site/site.hpp"
#include "media/presentation.hpp"

namespace sortie::site {

/// Gives a desktop runtime's program the game's name, and on Windows its icon.
void brand_program(std::vector<File>& runtime, const std::string& title,
                   const Presentation& presentation);

}  // namespace sortie::site
