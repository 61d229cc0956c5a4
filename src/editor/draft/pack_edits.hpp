#pragma once

#include <optional>
#include <vector>

#include "editor/draft/draft_file.hpp"

// Edits of a pack, each made in the file or files that it concerns. One that fails may have
// replaced some of the files, so it is made on a copy of the list.

namespace sortie::edit {

using DraftFiles = std::vector<std::shared_ptr<const DraftFile>>;

std::optional<Error> set_in_pack(DraftFiles& files, const KeyPath& path, const Node& value);
std::optional<Error> erase_in_pack(DraftFiles& files, const KeyPath& path);
std::optional<Error> rename_in_pack(DraftFiles& files, const KeyPath& path, const std::string& key);
std::optional<Error> duplicate_in_pack(DraftFiles& files, const KeyPath& path,
                                       const std::string& key);
std::optional<Error> move_in_pack(DraftFiles& files, const KeyPath& list, std::size_t from,
                                  std::size_t to);
std::optional<Error> replace_in_pack(DraftFiles& files, std::size_t file, const std::string& text);

}  // namespace sortie::edit
