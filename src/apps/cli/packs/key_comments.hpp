#pragma once

#include <string>
#include <string_view>

#include "schema/form.hpp"

namespace sortie {

/// A pack's file with a comment above the first use of each key, made from the pack's form. A
/// comment that is there already is not added again. A file that does not parse stays as it is.
std::string with_remarks(std::string_view text, const Form& pack);

}  // namespace sortie
