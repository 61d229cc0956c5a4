#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

// Every text that Sortie reads is UTF-8. No other encoding is guessed at, as a wrong guess would
// silently change people's names.

namespace sortie {

/// Follows the name of a text that `first_non_utf8` objects to.
constexpr std::string_view not_utf8 =
    "is not UTF-8 text: open it in a text editor, choose Save As, and pick the encoding UTF-8";

/// The offset of the first byte that is malformed or zero. UTF-16 is full of zeros.
std::optional<std::size_t> first_non_utf8(std::string_view bytes);

std::string_view without_byte_order_mark(std::string_view bytes);

/// A text file's bytes with no byte-order mark, and with LF for every line end.
std::string normalised_text(std::string_view bytes);

}  // namespace sortie
