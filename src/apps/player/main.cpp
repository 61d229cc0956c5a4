#include <filesystem>
#include <fstream>
#include <iostream>

#include "apps/game/launch.hpp"
#include "base/text.hpp"
#include "engine/identity.hpp"
#include "engine/joined_pack.hpp"
#include "media/paths.hpp"
#include "platform/window.hpp"
#include "sortie/parts/hash.hpp"
#include "system/system.hpp"

// The program of a game that is exported for Windows or Linux. It plays the pack that is beside it.

namespace sortie {
namespace {

namespace fs = std::filesystem;

std::optional<Error> unpack(std::string_view joined, const Node& entries, const fs::path& folder) {
    Error damaged{"file", "its file pack.bin is damaged"};
    const std::vector<SourceFile> files = split_pack(joined, entries);
    if (files.size() < entries.children.size()) return damaged;
    for (const SourceFile& file : files) {
        if (escape_in(file.path)) return damaged;
        const fs::path path = folder / file.path;
        if (auto error = make_private_folder(path.parent_path().string())) return error;
        std::ofstream(path, std::ios::binary) << file.text;
    }
    return std::nullopt;
}

/// A pack is read from a folder, and is then wholly in memory.
Result<Pack> exported_pack(const fs::path& folder, const Node& manifest) {
    const auto joined = read_file((folder / "pack.bin").string(), 1'024 * megabyte);
    if (!joined) return joined.error();
    const Node* listing = manifest.find("pack");
    const Node* entries = listing != nullptr ? listing->find("entries") : nullptr;
    if (entries == nullptr) return Error{"file", "its file game.json is damaged"};
    std::error_code ignored;
    const fs::path scratch = fs::temp_directory_path(ignored) / ("sortie-" + random_game_id());
    const auto error = unpack(*joined, *entries, scratch);
    auto pack = error ? *error : load_pack(scratch.string());
    fs::remove_all(scratch, ignored);
    if (pack) pack->while_loading().name = manifest.text_at("title");
    return pack;
}

std::optional<Error> play_export() {
    fs::path folder = fs::path(os::program_path()).parent_path();
    if (!os::is_windows) folder = folder.parent_path();  // A script starts it, from libexec.
    const auto text = read_text_file((folder / "game.json").string(), 8 * megabyte);
    if (!text)
        return Error{"file",
                     text.error().message + ". If the game came in a zip, unpack all of it"};
    const auto manifest = parse_json(*text);
    auto pack = exported_pack(folder, manifest ? *manifest : Node());
    if (!pack) return pack.error();
    Hasher id;
    id.text("id", manifest->text_at("id"));
    return launch_alone(std::move(*pack), data_folder().empty()
                                              ? ""
                                              : data_folder() + "/games/" + hash_text(id.digest()));
}

}  // namespace
}  // namespace sortie

int main() {  // NOLINT(bugprone-exception-escape)
    const auto error = sortie::play_export();
    if (!error) return 0;
    const std::string text = "The game cannot start: " + error->message + ".";
    std::cerr << text << '\n';
    sortie::platform::show_error("The game cannot start", text);
    return 1;
}
