#pragma once

#include <string>
#include <vector>

#include "editor/draft/disk.hpp"

// The format of recovery files, and of the journal that a save of several files keeps. It is a
// line `sortie draft 1`, a line with a checksum of the rest, and three fields for each file. A
// field is a line with its size, or `-` for none, and then its bytes and a line break.

namespace sortie::edit {

/// Two versions of each file, which CRLF may make twice the size of its text.
constexpr std::size_t max_work_bytes = 5 * max_draft_bytes;

struct UnsavedFile {
    std::string name;  ///< From the pack's folder. Empty for a pack that is one file.
    Bytes base;        ///< What the edits started from.
    Bytes edited;
};

using UnsavedWork = std::vector<UnsavedFile>;

std::string work_bytes(const UnsavedWork& work);

/// On failure, what is wrong with it.
Result<UnsavedWork, std::string> parse_work(std::string_view bytes, bool is_folder);

}  // namespace sortie::edit
