#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "sortie/parts/result.hpp"

// Which files in a folder belong to its pack.

namespace sortie {

/// Hidden files, and the lock, swap and backup files that editors leave beside the real one.
bool is_litter(const std::filesystem::path& path);

/// Whether it is a folder that holds nothing but litter, such as `.git` or `.DS_Store`.
bool is_vacant(const std::filesystem::path& folder);

bool is_toml_file(const std::filesystem::path& path);

/// Whether the path, with every link followed, is the folder or lies in it.
bool leads_into(const std::filesystem::path& path, const std::filesystem::path& folder);

/// Every file but the litter, in path order. Links are followed, but not round in a circle. The
/// code is `no-pack` if there is no `pack.toml`.
Result<std::vector<std::string>> list_pack_folder(const std::string& folder);

}  // namespace sortie
