#pragma once

#include <optional>
#include <string>
#include <vector>

#include "apps/cli/site/site.hpp"

// A site as a zip file.

namespace sortie::site {

/// Nothing if the path is no archive, or has no sound file of that name at its top.
std::optional<std::string> read_from_archive(const std::string& path, const std::string& name);

/// Replaces the archive whole, and carries over all its entries that have other names.
[[nodiscard]] std::optional<Error> write_archive(const std::vector<File>& files,
                                                 const std::string& path);

}  // namespace sortie::site
