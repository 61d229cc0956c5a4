#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "sortie/parts/result.hpp"

namespace sortie::formats {

constexpr std::size_t megabyte = std::size_t{1} << 20U;

/// A file over `max_bytes` is refused unread.
Result<std::string> read_file(const std::string& path, std::size_t max_bytes);
/// The same, as `decode_text` gives it.
Result<std::string> read_text_file(const std::string& path, std::size_t max_bytes);

/// Why `write_file_atomically` would fail, as far as can be told before there is anything to write.
std::optional<Error> check_writable(const std::string& path);

/// Whatever happens meanwhile, the path holds either its old content or all of the new.
[[nodiscard]] std::optional<Error> write_file_atomically(const std::string& path,
                                                         std::string_view bytes);

bool is_plain_file(const std::string& path);

/// Where the game keeps what is the user's own. Empty if the environment names no home.
std::string data_folder();

/// `run.json` as `run.TAG.json`.
std::string tagged_path(const std::string& path, std::string_view tag);

/// The same, with a number if that is taken.
std::string free_tagged_path(const std::string& path, std::string_view tag);

/// Renames a file to its free tagged path. Returns where to.
Result<std::string> set_aside(const std::string& path, std::string_view tag);

}  // namespace sortie::formats
