#pragma once

#include <cstddef>
#include <cstdio>
#include <optional>
#include <string>
#include <string_view>

#include "sortie/parts/result.hpp"

namespace sortie {

constexpr std::size_t megabyte = std::size_t{1} << 20U;

/// A file over `max_bytes` is refused unread.
Result<std::string> read_file(const std::string& path, std::size_t max_bytes);
/// The same, as `normalised_text` gives it.
Result<std::string> read_text_file(const std::string& path, std::size_t max_bytes);

/// Why `write_file_atomically` would fail, as far as can be told before there is anything to write.
std::optional<Error> check_writable(const std::string& path);

/// A file's new content, written a piece at a time. The path holds all of its old content until
/// `commit`, and all of the new after it. A link stays a link, and the file that it names is
/// written.
class AtomicFile {
public:
    explicit AtomicFile(std::string path);
    ~AtomicFile();
    AtomicFile(const AtomicFile&) = delete;
    AtomicFile& operator=(const AtomicFile&) = delete;

    /// A failure is kept for `commit` to report.
    void append(std::string_view bytes);
    /// Puts the content on the disk, which is the part of `commit` that takes time and room.
    [[nodiscard]] std::optional<Error> sync();
    [[nodiscard]] std::optional<Error> commit() { return commit_as(path_); }
    /// Under another name in the same folder.
    [[nodiscard]] std::optional<Error> commit_as(const std::string& path);

private:
    void fail();

    std::string path_;
    std::string draft_;  ///< Its hidden name, from when it has one until it is renamed.
    std::FILE* file_ = nullptr;
    std::optional<Error> error_;
};

/// An `AtomicFile` in one piece.
[[nodiscard]] std::optional<Error> write_file_atomically(const std::string& path,
                                                         std::string_view bytes);

/// The absolute path with every link followed, even one to a file that is not there yet.
std::string real_path(const std::string& path);

bool is_plain_file(const std::string& path);

/// Where the game keeps what is the user's own. Empty if the environment names no home.
std::string data_folder();

/// Makes a folder, and those above it, that only the user can open. If it is in the data folder,
/// that is closed to others too.
[[nodiscard]] std::optional<Error> make_private_folder(const std::string& path);

/// `run.json` as `run.TAG.json`, with a number after the tag if that is taken.
std::string free_tagged_path(const std::string& path, std::string_view tag);

/// Renames a file to its free tagged path. Returns where to.
Result<std::string> set_aside(const std::string& path, std::string_view tag);

}  // namespace sortie
