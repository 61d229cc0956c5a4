#include <iostream>

#include <fmt/core.h>

#include "apps/cli/commands.hpp"
#include "apps/cli/packs/starter.hpp"
#include "base/characters.hpp"

namespace sortie::cli {
namespace {

/// The path as it is typed in a command.
std::string as_argument(const std::string& path) {
    std::string shown = printable(path.starts_with('-') ? "./" + path : path);
    std::string words = shown;
    std::erase_if(words, [](char next) { return next == '/' || next == '.'; });
    if (leading_word(words) == words) return shown;
    std::string quoted = "'";
    for (const char next : shown) quoted += next == '\'' ? R"('\'')" : std::string(1, next);
    return quoted + "'";
}

}  // namespace

Exit new_pack(const std::string& folder, const std::string& original) {
    const auto started = start_pack(folder, original);
    if (!started) return report(started.error());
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

}  // namespace sortie::cli
