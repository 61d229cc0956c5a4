#include "apps/cli/site/site.hpp"

#include <map>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "apps/cli/site/desktop.hpp"
#include "apps/cli/site/earlier.hpp"
#include "apps/cli/window.hpp"
#include "base/text.hpp"
#include "engine/identity.hpp"
#include "lab/report/charts.hpp"
#include "sortie/parts/hash.hpp"

namespace sortie::site {
namespace {

std::string hash_of(std::string_view bytes) {
    Hasher hasher;
    hasher.text("bytes", bytes);
    return hash_text(hasher.digest());
}

/// The pack's text, and the media that it names. Nothing else in its folder is published.
File joined_pack(const PackSource& source, const Presentation& presentation, Target target,
                 Json& manifest) {
    // The names keep the order of the files, and a pack's folder must have a pack.toml.
    std::map<std::string, std::string> parts{{"pack.toml", source.files.back().text}};
    for (std::size_t i = 1; i < source.files.size(); ++i)
        parts[fmt::format("{:05}.toml", i)] = source.files[i - 1].text;
    for (const auto& [written, file] : presentation.files)
        parts[file->path] = target == Target::windows ? cli::bytes_for_windows(*file) : file->bytes;

    File joined{pack_file_name, {}};
    Json entries = Json::array();
    for (const auto& [path, bytes] : parts) {
        entries.push_back({{"path", path}, {"size", bytes.size()}});
        joined.bytes += bytes;
    }
    manifest["pack"] = {{"file", joined.name},
                        {"size", joined.bytes.size()},
                        {"hash", hash_of(joined.bytes)},
                        {"entries", std::move(entries)}};
    if (const auto icon = presentation.files.find(presentation.icon);
        icon != presentation.files.end())
        manifest["pack"]["icon"] = icon->second->path;
    return joined;
}

Result<std::string> id_for(const PackSource& source, const PackReading& reading,
                           const std::string& path, const std::optional<std::string>& chosen,
                           Target target) {
    const auto found = earlier_site(path);
    if (!found) return found.error();
    const std::optional<EarlierSite>& earlier = *found;
    if (!earlier) return chosen.value_or(game_id(source, reading.pack));
    if (earlier->target != target)
        return Error{"exists", fmt::format("'{}' holds an export for {}. Choose another name",
                                           printable(path), keyword(earlier->target))};
    if (chosen == earlier->id || is_same_game(*earlier, source, reading))
        return chosen.value_or(earlier->id);
    return Error{
        "exists",
        fmt::format("'{}' holds another game, {}. Choose another name, or move it away. If "
                    "it is this game, put {} at the top of the pack",
                    printable(path), in_quotes(earlier->title),
                    printable(game_id_line(earlier->id)))};
}

}  // namespace

Result<Site> make_site(const std::string& pack, const std::string& path,
                       const std::optional<std::string>& id, Target target) {
    if (is_page_path(path) && target != Target::web)
        return Error{"file",
                     fmt::format("a game for {} goes in a folder or a .zip file, not a page",
                                 keyword(target))};
    const auto source = find_pack(pack);
    if (!source) return source.error();
    const PackReading reading = read_source(*source);
    if (!reading.faults.empty()) return Error{"bad-pack", fault_list(reading.faults)};
    auto runtime = find_runtime(target);
    if (!runtime) return runtime.error();
    const auto kept_id = id_for(*source, reading, path, id, target);
    if (!kept_id) return kept_id.error();

    const std::string& name = reading.pack->name;
    const bool is_id_in_pack = source->folder.empty() || reading.pack->game_id == *kept_id;
    Site site{name.empty() ? folder_name(*source) : name, *kept_id, is_id_in_pack, {}};
    Json manifest{{"sortie", "site"},
                  {"version", SORTIE_VERSION},
                  {"id", site.id},
                  {"derived_id", derived_id(*source, name)},
                  {"title", site.title}};
    for (File& file : *runtime) {
        if (file.name == "index.html")
            replace_all(file.bytes, ">Sortie<", ">" + lab::escaped(site.title) + "<");
        if (!file.name.ends_with(".wasm")) continue;
        manifest["program"] = {
            {"file", file.name}, {"size", file.bytes.size()}, {"hash", hash_of(file.bytes)}};
    }
    if (target != Target::web) {
        manifest["for"] = keyword(target);
        brand_program(*runtime, site.title, reading.pack->presentation);
    }
    runtime->push_back(joined_pack(*source, reading.pack->presentation, target, manifest));
    site.files = std::move(*runtime);
    site.files.insert(site.files.begin(), {manifest_name, json_text(manifest, 2) + "\n"});
    return site;
}

}  // namespace sortie::site
