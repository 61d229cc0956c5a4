#pragma once

#include <string>
#include <string_view>

namespace sortie::edit {

/// `text`, with the byte-order mark and the line ends that `old_bytes` had. New lines end as most
/// of the old ones do.
std::string with_line_ends_of(std::string_view old_bytes, std::string_view text);

}  // namespace sortie::edit
