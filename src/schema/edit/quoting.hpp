#pragma once

#include <string>
#include <string_view>

namespace sortie::edit {

/// In double quotes or, if it has line breaks, in a `"""` string that starts on the next line.
std::string quoted_text(std::string_view text);

/// `text` in place of `old_text`, which is `written` thus. The quotes stay if they can hold it, and
/// so do the escapes of the characters that stay.
std::string requoted_text(std::string_view text, std::string_view old_text,
                          std::string_view written);

/// Bare if it can be, unless it replaces a key that is `written` in quotes.
std::string key_text(std::string_view key, std::string_view written = {});

}  // namespace sortie::edit
