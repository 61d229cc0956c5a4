#include <iostream>

#include <nlohmann/json.hpp>

#include "apps/cli/commands.hpp"
#include "apps/cli/packs/manual.hpp"

namespace sortie::cli {

Exit schema(const std::optional<std::string>& ruleset, bool as_markdown) {
    std::cout << (as_markdown ? reference_page() : json_schema(ruleset).dump(2) + '\n');
    return Exit::success;
}

}  // namespace sortie::cli
