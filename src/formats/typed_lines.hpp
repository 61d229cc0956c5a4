#pragma once

#include <cstddef>
#include <iosfwd>
#include <optional>
#include <string>
#include <string_view>

#include "sortie/parts/result.hpp"

namespace sortie::formats {

/// Without the straight quotes that a typed word or path may be in.
std::string_view unquoted(std::string_view text);

/// Reads lines that a person types, or has saved to a file and pipes in. It takes any line end and
/// the encodings that a pack may have, except that UTF-16 needs its byte-order mark.
class TypedLines {
public:
    /// The next line in UTF-8, or nothing when the input has ended. CRLF ends a line and then an
    /// empty one, as looking ahead could block. A line of more than `max_bytes` is an error.
    std::optional<Result<std::string>> read(std::istream& input, std::size_t max_bytes);

private:
    std::string mark_;  ///< Empty unless the input is UTF-16.
};

}  // namespace sortie::formats
