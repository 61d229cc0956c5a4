#include <iostream>

#include <fmt/core.h>

#include "apps/cli/commands.hpp"
#include "apps/cli/site/site.hpp"
#include "base/text.hpp"
#include "engine/identity.hpp"

namespace sortie::cli {

Exit export_site(const std::string& pack, const std::string& path,
                 const std::optional<std::string>& id) {
    const auto made = site::make_site(pack, path, id);
    if (!made) return report(made.error());
    if (const auto error = site::write_site(*made, path)) return report(*error);
    std::cout << fmt::format(
        "Wrote {} to '{}', ready to upload.\nBrowsers keep its saves under the id {}.\n",
        in_quotes(made->title), printable(path), in_quotes(made->id));
    if (!made->is_id_in_pack) {
        std::cout << fmt::format(
            "To keep that id wherever it is exported, put {} at the top of the pack.\n",
            printable(game_id_line(made->id)));
    }
    return Exit::success;
}

}  // namespace sortie::cli
