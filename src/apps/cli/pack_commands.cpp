#include <algorithm>
#include <filesystem>
#include <iostream>

#include <fmt/core.h>

#include "apps/cli/commands.hpp"
#include "apps/cli/packs/manual.hpp"
#include "apps/cli/packs/starter.hpp"
#include "apps/cli/site/site.hpp"
#include "apps/game/start.hpp"
#include "base/characters.hpp"
#include "base/text.hpp"
#include "editor/draft/draft.hpp"
#include "engine/identity.hpp"
#include "system/system.hpp"
#ifdef SORTIE_WITH_EDITOR
#include "apps/editor/launch.hpp"
#endif

namespace sortie::cli {
namespace {

/// The path as it is typed in a command.
std::string as_argument(const std::string& path) {
    std::string shown = printable(path.starts_with('-') ? "./" + path : path);
    std::string words = shown;
    std::erase_if(words, [](char next) { return next == '/' || next == '.'; });
    if (leading_word(words) == words) return shown;
    if (os::is_windows) return '"' + shown + '"';
    std::string quoted = "'";
    for (const char next : shown) quoted += next == '\'' ? R"('\'')" : std::string(1, next);
    return quoted + "'";
}

}  // namespace

Exit new_pack(const std::string& folder, const std::string& original) {
    const auto started = start_pack(folder, original);
    if (!started) return report(started.error());
    remember_pack(folder);
    for (const std::string& link : started->links_left_out) {
        std::cerr << fmt::format("sortie: warning: '{}' is left out, as it leads out of the pack\n",
                                 printable(link));
    }
    std::cout << fmt::format(
        "Made the pack {0} in {1}, with {2} file{3}. Start with its pack.toml.\n\n"
        "  sortie play {1}   play it; it reloads when you save a file\n"
        "  sortie edit {1}   change it in the editor\n"
        "  sortie check {1}  find faults, and run its checks\n",
        in_quotes(started->name), as_argument(folder), started->files,
        started->files == 1 ? "" : "s");
    return Exit::success;
}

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
    remember_pack(pack);
    const auto obstacle = editor::launch(std::move(*draft));
    return obstacle
               ? report({obstacle->code, "the editor needs a window, and " + obstacle->message})
               : Exit::success;
#else
    return report({"no-display", "this build has no editor"});
#endif
}

Exit export_site(const std::string& pack, const std::string& path,
                 const std::optional<std::string>& id, site::Target target) {
    const auto made = site::make_site(pack, path, id, target);
    if (!made) return report(made.error());
    if (const auto error = site::write_site(*made, path)) return report(*error);
    std::cout << fmt::format(
        "Wrote {} to '{}', ready to upload.\n{} under the id {}.\n", in_quotes(made->title),
        printable(path),
        target == site::Target::web ? "Browsers keep its saves" : "It keeps its saves",
        in_quotes(made->id));
    if (!made->is_id_in_pack) {
        std::cout << fmt::format(
            "To keep that id wherever it is exported, put {} at the top of the pack.\n",
            printable(game_id_line(made->id)));
    }
    return Exit::success;
}

Exit schema(const std::optional<std::string>& ruleset, bool as_markdown) {
    std::cout << (as_markdown ? reference_page() : json_schema(ruleset).dump(2) + '\n');
    return Exit::success;
}

}  // namespace sortie::cli
