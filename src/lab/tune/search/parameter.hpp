#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace sortie::lab {

/// One of a pack's values that tuning may change.
struct Parameter {
    std::string path;
    std::vector<std::string> values;  ///< Numbers are in rising order.
    std::size_t current = 0;          ///< The one that the pack has.
    /// How large a change each value is. It is 0 for the current one.
    std::vector<double> sizes;
    bool is_numeric = true;
};

/// The index of a value for each parameter.
using Setting = std::vector<std::uint8_t>;

}  // namespace sortie::lab
