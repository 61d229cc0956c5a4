#include <algorithm>
#include <filesystem>

#include <fmt/core.h>

#include "apps/cli/commands.hpp"
#include "editor/draft/draft.hpp"
#ifdef SORTIE_WITH_EDITOR
#include "apps/editor/launch.hpp"
#endif

namespace sortie::cli {

Exit edit(const std::string& pack) {
    const std::vector<std::string> shipped = shipped_pack_names();
    std::error_code ignored;
    if (!std::filesystem::exists(pack, ignored) &&
        std::count(shipped.begin(), shipped.end(), pack) > 0)
        return report({"no-pack", fmt::format("'{0}' is built into the program. To edit a copy, "
                                              "run: sortie new my-game --from {0}",
                                              pack)});
    auto draft = Draft::open(pack);
    if (!draft) return report(draft.error());
#ifdef SORTIE_WITH_EDITOR
    const auto obstacle = editor::launch(std::move(*draft));
    return obstacle
               ? report({obstacle->code, "the editor needs a window, and " + obstacle->message})
               : Exit::success;
#else
    return report({"no-display", "this build has no editor"});
#endif
}

}  // namespace sortie::cli
