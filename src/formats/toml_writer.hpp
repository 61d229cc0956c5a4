#pragma once

#include <string>

#include "formats/json.hpp"

namespace sortie::formats {

/// A pack's JSON as TOML, laid out as people write it: a heading for each table at the top, or for
/// each thing in it, and everything deeper inline. Empty tables at the top are left out.
std::string toml_document(const Json& pack);

}  // namespace sortie::formats
