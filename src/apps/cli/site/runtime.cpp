#include <cstdlib>
#include <filesystem>

#include <fmt/core.h>

#include "apps/cli/site/site.hpp"
#include "base/text.hpp"
#include "schema/node.hpp"
#include "storage/files.hpp"

namespace sortie::site {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t max_runtime_file_bytes = 64 * megabyte;
constexpr const char* how_to_build =
    "In Sortie's checkout, './run web --build' builds it. The .deb and .tar.gz packages carry it";

std::vector<fs::path> places_to_look() {
    if (const char* named = std::getenv("SORTIE_WEB_RUNTIME"); named != nullptr && *named != '\0')
        return {named};
    std::error_code ignored;
    const fs::path folder = fs::canonical("/proc/self/exe", ignored).parent_path();
    // Installed; then in a checkout; then where it was meant to go, for a system without /proc.
    return {folder / SORTIE_RUNTIME_FROM_PROGRAM, folder / "../web/site", SORTIE_INSTALLED_RUNTIME};
}

Result<std::vector<File>> read_runtime(const fs::path& folder, const Node& manifest) {
    const auto unfit = [&](const std::string& cause) {
        return Error{"no-runtime", fmt::format("the web runtime in '{}' {}. {}",
                                               printable(folder.lexically_normal().string()), cause,
                                               how_to_build)};
    };
    const Node* names = manifest.find("files");
    if (manifest.text_at("version") != SORTIE_VERSION || names == nullptr)
        return unfit("is not of version " SORTIE_VERSION);
    std::vector<File> files;
    for (const Node& name : names->children) {
        const std::string leaf = fs::path(name.text).filename().string();
        auto bytes = read_file((folder / leaf).string(), max_runtime_file_bytes);
        if (!bytes) return unfit("is not whole: " + bytes.error().message);
        files.push_back({leaf, std::move(*bytes)});
    }
    return files;
}

}  // namespace

Result<std::vector<File>> find_runtime() {
    const auto places = places_to_look();
    for (const fs::path& folder : places) {
        const auto text = read_text_file(folder.string() + "/" + manifest_name, 8 * megabyte);
        if (!text) continue;
        const auto manifest = parse_json(*text);
        if (manifest && manifest->text_at("sortie") == "runtime")
            return read_runtime(folder, *manifest);
    }
    const std::string where =
        places.size() == 1
            ? fmt::format("in '{}', which SORTIE_WEB_RUNTIME names", printable(places[0].string()))
            : "beside this program";
    return Error{"no-runtime", fmt::format("there is no web runtime {}. {}", where, how_to_build)};
}

}  // namespace sortie::site
