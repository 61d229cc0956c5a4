#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace sortie {

/// The value for a count of a gettext plural rule, which is an expression of C about `n`. Nothing
/// if the rule cannot be read.
std::optional<std::uint64_t> plural_form(std::string_view rule, std::int64_t count);

}  // namespace sortie
