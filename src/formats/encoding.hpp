#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace sortie::formats {

constexpr std::string_view utf16_little_mark = "\xff\xfe";
constexpr std::string_view utf16_big_mark = "\xfe\xff";

/// A text file's bytes as UTF-8 with plain line ends. It reads UTF-8 and UTF-16, with or without a
/// byte-order mark, and takes bytes that are neither for Windows-1252.
std::string decode_text(std::string_view bytes);

enum class Encoding : std::uint8_t { utf8, utf16_little, utf16_big, windows_1252 };

/// Windows-1252 if any of the bytes is read as that.
Encoding encoding_of(std::string_view bytes);

/// UTF-8 text in an encoding, with no mark and its line ends as they are. Nothing if the encoding
/// lacks one of its characters.
std::optional<std::string> encode_text(std::string_view text, Encoding encoding);

/// For each offset in `decode_text(bytes)`, its end included, where that character is in `bytes`.
std::vector<std::size_t> byte_offsets(std::string_view bytes);

}  // namespace sortie::formats
