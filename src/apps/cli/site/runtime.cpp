#include <cstdlib>
#include <filesystem>

#include <fmt/core.h>

#include "apps/cli/site/site.hpp"
#include "base/text.hpp"
#include "media/paths.hpp"
#include "schema/node.hpp"
#include "system/system.hpp"

namespace sortie::site {
namespace {

namespace fs = std::filesystem;

constexpr const char* how_to_build =
    "In Sortie's checkout, './run export' builds it. Each of Sortie's packages carries it";

std::vector<fs::path> places_to_look(Target target) {
    const char* named = target == Target::web ? std::getenv("SORTIE_WEB_RUNTIME") : nullptr;
    if (named != nullptr && *named != '\0') return {named};
    const std::string name = std::string(keyword(target)) + (target == Target::web ? "" : ".zip");
    const fs::path folder = fs::path(os::program_path()).parent_path();
    // Installed; then in a checkout; then where it was meant to go, for a system without /proc.
    return {folder / SORTIE_RUNTIMES_FROM_PROGRAM / name,
            folder / (target == Target::web ? "../web/site" : "../players/" + name),
            fs::path(SORTIE_INSTALLED_RUNTIMES) / name};
}

Result<std::vector<File>> read_runtime(const std::string& path, const Node& manifest) {
    const auto unfit = [&](const std::string& cause) {
        return Error{"no-runtime", fmt::format("the runtime in '{}' {}. {}", printable(path), cause,
                                               how_to_build)};
    };
    const Node* names = manifest.find("files");
    if (manifest.text_at("version") != SORTIE_VERSION || names == nullptr)
        return unfit("is not of version " SORTIE_VERSION);
    std::vector<File> files;
    for (const Node& name : names->children) {
        if (escape_in(name.text)) return unfit("names a file outside itself");
        auto bytes = file_of_site(path, name.text);
        if (!bytes) return unfit("is not whole: " + bytes.error().message);
        files.push_back({name.text, std::move(*bytes)});
    }
    return files;
}

}  // namespace

Result<std::vector<File>> find_runtime(Target target) {
    const auto places = places_to_look(target);
    for (const fs::path& place : places) {
        const auto text = file_of_site(place.string(), manifest_name);
        const auto manifest = parse_json(text ? *text : "");
        if (manifest && manifest->text_at("sortie") == "runtime")
            return read_runtime(place.string(), *manifest);
    }
    const std::string where =
        places.size() == 1
            ? fmt::format("in '{}', which SORTIE_WEB_RUNTIME names", printable(places[0].string()))
            : "beside this program";
    return Error{"no-runtime", fmt::format("there is no {} runtime {}. {}", keyword(target), where,
                                           how_to_build)};
}

}  // namespace sortie::site
