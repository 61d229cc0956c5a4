#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "core/result.hpp"

namespace sortie::formats {

constexpr std::size_t megabyte = std::size_t{1} << 20U;

/// A file's text as `decode_text` gives it. A file over `max_bytes` is refused unread.
Result<std::string> read_text_file(const std::string& path, std::size_t max_bytes);

/// Why `write_file_atomically` would fail, as far as can be told before there is anything to write.
std::optional<Error> check_writable(const std::string& path);

/// Whatever happens meanwhile, the path holds either its old content or all of the new.
[[nodiscard]] std::optional<Error> write_file_atomically(const std::string& path,
                                                         std::string_view bytes);

}  // namespace sortie::formats
