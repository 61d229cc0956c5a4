#pragma once

#include <string>

#include "schema/form.hpp"

namespace sortie {

/// What the value may be, in a few words: `a whole number from 1 to 10,000`. Words that are written
/// in a pack stand between two `mark`s.
std::string values_text(const Form& form, std::string_view mark = "");

/// Its default, or `required`. Empty if it has neither.
std::string default_text(const Form& field, std::string_view mark = "");

/// `only with kind artillery`. Empty if the field always applies.
std::string condition_text(const Form& field, std::string_view mark = "");

/// The field's help as a sentence, and then all three of those.
std::string field_text(const Form& field);

}  // namespace sortie
