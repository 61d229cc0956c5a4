#pragma once

#include "formats/node.hpp"
#include "site/site.hpp"

namespace sortie::site {

/// The game in WebAssembly and its page, as `./run web` builds them, without their manifest. They
/// are in the folder that `SORTIE_WEB_RUNTIME` names, or else beside this program.
Result<std::vector<File>> find_runtime();

/// The manifest in a folder, if it has one whose `sortie` key is this word.
std::optional<formats::Node> manifest_in(const std::string& folder, std::string_view kind);

}  // namespace sortie::site
