#pragma once

#include <string>
#include <string_view>

// A file inside a page or a picture, in base 64.

namespace sortie {

std::string data_url(std::string_view media_type, std::string_view bytes);

/// The bytes of the first such address in the text. Empty if there is none.
std::string bytes_of_data_url(std::string_view text);

}  // namespace sortie
