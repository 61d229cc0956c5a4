#pragma once

#include <cstddef>
#include <iosfwd>
#include <optional>
#include <string>
#include <string_view>

#include "sortie/parts/result.hpp"

namespace sortie {

/// Without the straight quotes that a typed word or path may be in.
std::string_view unquoted(std::string_view text);

/// The next line that a person types or pipes in, or nothing when the input has ended. CRLF ends a
/// line and then an empty one, as looking ahead could block. A line of more than `max_bytes` is an
/// error, and so is one that is not UTF-8.
std::optional<Result<std::string>> read_typed_line(std::istream& input, std::size_t max_bytes);

}  // namespace sortie
