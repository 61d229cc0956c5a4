#include <iostream>

#include <fmt/core.h>

#include "cli/commands.hpp"
#include "core/text.hpp"
#include "site/site.hpp"

namespace sortie::cli {

Exit export_site(const std::string& pack, const std::string& path,
                 const std::optional<std::string>& id) {
    const auto made = site::make_site(pack, id);
    if (!made) return report(made.error());
    if (const auto error = site::write_site(*made, path)) return report(*error);
    std::cout << fmt::format(
        "Wrote {} to '{}', ready to upload.\n"
        "Browsers keep its saves under the id {}. If you rename the game, give that as --id.\n",
        in_quotes(made->title), printable(path), in_quotes(made->id));
    return Exit::success;
}

}  // namespace sortie::cli
