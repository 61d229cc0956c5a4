#pragma once

#include <string>

#include "schema/edit/layout.hpp"

// Edits of whole `[sections]`, which keep the blank lines between them right.

namespace sortie::edit {

Splice insertion_before(std::string_view text, const Entry& section, const std::string& lines);
Splice insertion_after(std::string_view text, const Entry& section, const std::string& lines);
Splice insertion_at_end(std::string_view text, const std::string& lines);

/// What to put between a copy of this section and the one that is copied before it.
std::string blank_line_above(std::string_view text, const Entry& section);

}  // namespace sortie::edit
