#pragma once

#include <string>
#include <string_view>

namespace sortie::formats {

/// A text file's bytes as UTF-8 with plain line ends. It reads UTF-8 and UTF-16, with or without a
/// byte-order mark, and takes bytes that are neither for Windows-1252.
std::string decode_text(std::string_view bytes);

}  // namespace sortie::formats
