#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "sortie/parts/result.hpp"

namespace sortie {

struct NewFile {
    std::filesystem::path path;  ///< From the new folder.
    std::string text = {};
    std::filesystem::path copy_of = {};  ///< If set, this file's bytes take the place of `text`.
};

/// Makes the folder, unless it is there and vacant, and writes the files in it, in order. It
/// overwrites nothing. After a failure, all that it made is gone again.
[[nodiscard]] std::optional<Error> fill_new_folder(const std::string& folder,
                                                   const std::vector<NewFile>& files);

}  // namespace sortie
