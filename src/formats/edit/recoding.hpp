#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace sortie::formats::edit {

/// Bytes that `decode_text` reads as `text`, and that differ from `old_bytes` only where the texts
/// do. New lines end as most of the old ones do. Nothing if the encoding cannot hold the text.
std::optional<std::string> recode_text(std::string_view old_bytes, std::string_view text);

}  // namespace sortie::formats::edit
