#pragma once

#include <string>
#include <vector>

namespace sortie::formats {

using Row = std::vector<std::string>;

/// The rows as lines of text, indented, with their columns lined up.
std::string align_columns(const std::vector<Row>& rows);

}  // namespace sortie::formats
