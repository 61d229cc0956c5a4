#pragma once

#include "apps/cli/site/site.hpp"

namespace sortie::site {

/// The game in WebAssembly and its page, as `./run web` builds them, without their manifest. They
/// are in the folder that `SORTIE_WEB_RUNTIME` names, or else beside this program.
Result<std::vector<File>> find_runtime();

}  // namespace sortie::site
