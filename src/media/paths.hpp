#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "sortie/parts/result.hpp"

// Each failure is the rest of a sentence that starts with the path.

namespace sortie {

/// Whether an `art` value is a path, and not an id.
bool is_media_path(std::string_view art);

/// Why a path could lead out of a pack's folder, as far as its text tells.
std::optional<std::string> escape_in(std::string_view written);

/// The file that a pack means, from its folder and as it is spelt on disk. Either slash will do,
/// and any letter case. A link is followed only within the folder.
Result<std::string> locate(const std::string& folder, std::string_view written);

}  // namespace sortie
