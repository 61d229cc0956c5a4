#pragma once

#include <cstddef>
#include <string_view>

namespace sortie {

/// The end of a message about a syntax error at this offset: its cause, if that is a usual slip.
std::string_view syntax_hint(std::string_view source, std::size_t offset);

}  // namespace sortie
