#include <iostream>

#include <nlohmann/json.hpp>

#include "cli/commands.hpp"
#include "formats/manual/manual.hpp"

namespace sortie::cli {

Exit schema(const std::optional<std::string>& ruleset, bool as_markdown) {
    std::cout << (as_markdown ? formats::reference_page()
                              : formats::json_schema(ruleset).dump(2) + '\n');
    return Exit::success;
}

}  // namespace sortie::cli
