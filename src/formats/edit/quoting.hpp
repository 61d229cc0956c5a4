#pragma once

#include <string>
#include <string_view>

#include "formats/encoding.hpp"

namespace sortie::formats::edit {

/// In double quotes or, if it has line breaks, in a `"""` string that starts on the next line.
std::string quoted_text(std::string_view text, Encoding encoding);

/// `text` in place of `old_text`, which is `written` thus. The quotes stay if they can hold it, and
/// so do the escapes of the characters that stay.
std::string requoted_text(std::string_view text, std::string_view old_text,
                          std::string_view written, Encoding encoding);

/// Bare if it can be, unless it replaces a key that is `written` in quotes.
std::string key_text(std::string_view key, Encoding encoding, std::string_view written = {});

/// With an escape for each character that the encoding cannot hold where it stands.
std::string with_escapes(std::string_view text, Encoding encoding);

}  // namespace sortie::formats::edit
