#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "editor/draft/draft_file.hpp"
#include "storage/files.hpp"

namespace sortie::edit {

/// The reader's limit, which an edit must not take a pack past.
constexpr std::size_t max_draft_bytes = 8 * megabyte;

/// By path, which is the order in which a pack's files are read.
using Contents = std::map<std::string, Bytes>;

/// Null if it has no such file.
Bytes bytes_in(const Contents& contents, const std::string& path);

/// Null bytes remove the file.
void put_bytes(Contents& contents, const std::string& path, const Bytes& bytes);

/// The paths that only one of them has, or whose bytes differ. Sorted.
std::vector<std::string> differing_paths(const Contents& left, const Contents& right);

/// Not decoded. Null if there is no such file.
Result<Bytes> read_bytes(const std::string& path, std::size_t max_bytes = max_draft_bytes);

/// Writes `bytes` to `PATH.theirs`, with a number if that is taken. No pack reads such a name.
std::optional<Error> keep_beside(const std::string& path, const std::string& bytes);

/// New content that waits under a hidden name beside its file, and is removed if it is not used.
class StagedFiles {
public:
    StagedFiles() = default;
    ~StagedFiles();
    StagedFiles(const StagedFiles&) = delete;
    StagedFiles& operator=(const StagedFiles&) = delete;

    std::optional<Error> add(const std::string& path, const std::string& bytes);
    std::optional<Error> put_in_place();

private:
    std::map<std::string, std::string> staged_by_target_;
};

/// For when another editor holds the folder's lock.
Error busy_error(const std::string& folder);

}  // namespace sortie::edit
