#include "apps/cli/site/earlier.hpp"

#include <filesystem>
#include <set>

#include <fmt/core.h>

#include "base/text.hpp"
#include "engine/identity.hpp"
#include "engine/joined_pack.hpp"
#include "engine/pack_folder.hpp"

namespace sortie::site {
namespace {

/// As much of the site's pack as can be read.
Node pack_of_site(const std::string& path, const Node& manifest) {
    const Node* pack = manifest.find("pack");
    const Node* entries = pack != nullptr ? pack->find("entries") : nullptr;
    if (entries == nullptr) return {};
    const auto joined = file_of_site(path, pack_file_name);
    if (!joined) return {};
    std::vector<SourceFile> files = split_pack(*joined, *entries);
    std::erase_if(files, [](const SourceFile& file) { return !is_toml_file(file.path); });
    return parse_files(files).root;
}

std::set<std::string> definitions_in(const Node& pack) {
    std::set<std::string> ids;
    for (const char* table : {"units", "abilities", "encounters", "layouts"}) {
        const Node* catalogue = pack.find(table);
        if (catalogue == nullptr) continue;
        for (const Node& each : catalogue->children) ids.insert(table + folded(each.key));
    }
    return ids;
}

bool keeps_most_definitions(const Node& old, const Node& now) {
    const std::set<std::string> before = definitions_in(old);
    std::size_t kept = 0;
    for (const std::string& id : definitions_in(now)) kept += before.count(id);
    return 2 * kept > before.size();
}

}  // namespace

Result<std::optional<EarlierSite>> earlier_site(const std::string& path) {
    std::error_code error;
    const bool is_free =
        !std::filesystem::exists(path, error) ||
        (is_archive_path(path) || is_page_path(path) ? std::filesystem::file_size(path, error) == 0
                                                     : is_vacant(path));
    if (is_free) return std::optional<EarlierSite>();
    const auto written = file_of_site(path, manifest_name);
    const auto manifest = parse_json(written ? *written : "");
    if (!manifest || manifest->text_at("sortie") != "site") {
        return Error{"exists", fmt::format("'{}' is there already, and 'sortie export' did not "
                                           "write it. Choose another name, or move it away",
                                           printable(path))};
    }
    const auto text = [&](std::string_view key) { return std::string(manifest->text_at(key)); };
    EarlierSite site{text("id"), text("title"), text("derived_id"), pack_of_site(path, *manifest),
                     find_keyword<Target>(text("for")).value_or(Target::web)};
    if (site.derived_id.empty()) site.derived_id = site.id;
    return std::optional(std::move(site));
}

bool is_same_game(const EarlierSite& site, const PackSource& source, const PackReading& reading) {
    if (game_id(source, reading.pack) == site.id) return true;
    const std::string_view own = trimmed(reading.root.text_at("game_id"));
    const std::string_view old = trimmed(site.pack.text_at("game_id"));
    if (!own.empty() || !old.empty()) return own == old;
    // With no id to go by, either the name or the folder must be as it was, and most of the
    // content.
    const std::string old_name(trimmed(site.pack.text_at("name")));
    const bool has_name = !old_name.empty() && old_name == trimmed(reading.root.text_at("name"));
    return (has_name || derived_id(source, old_name) == site.derived_id) &&
           keeps_most_definitions(site.pack, reading.root);
}

}  // namespace sortie::site
