#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "schema/override.hpp"

namespace sortie::lab {

struct Sweep {
    std::string path;
    std::vector<std::string> values;
};

/// `PATH=VALUE`
Result<Override> parse_override(std::string_view text);

/// `PATH=1..5`, `PATH=3..5:0.5` or `PATH=none,forward`
Result<Sweep> parse_sweep(std::string_view text);

}  // namespace sortie::lab
