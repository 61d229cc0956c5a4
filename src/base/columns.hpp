#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace sortie {

using Row = std::vector<std::string>;

/// The rows as lines of text, indented, with their columns lined up: the first `text_columns` on
/// the left, and any others on the right.
std::string align_columns(const std::vector<Row>& rows, std::size_t text_columns = SIZE_MAX);

}  // namespace sortie
