#pragma once

#include <filesystem>
#include <vector>

namespace sortie {

/// Nothing, for a folder that is not there or cannot be read.
inline std::vector<std::filesystem::path> entries_of(const std::filesystem::path& folder) {
    std::vector<std::filesystem::path> paths;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error))
        paths.push_back(entry->path());
    return paths;
}

}  // namespace sortie
