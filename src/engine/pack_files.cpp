#include "engine/pack_files.hpp"

#include <algorithm>
#include <filesystem>

#include <fmt/format.h>

#include "base/embedded.hpp"
#include "base/text.hpp"
#include "engine/foreign_toml.hpp"
#include "engine/pack_folder.hpp"
#include "media/presentation_schema.hpp"
#include "storage/files.hpp"
#include "storage/folder_lock.hpp"

namespace sortie {

/// The `packs` folder, sorted by path. The build generates this function.
std::span<const EmbeddedFile> embedded_packs();

namespace {

namespace fs = std::filesystem;

using SourceFiles = std::vector<SourceFile>;

Result<PackSource> read_from_disk(const std::string& path) {
    std::error_code ignored;
    const bool is_folder = fs::is_directory(path, ignored);
    const auto paths = is_folder ? list_pack_folder(path) : std::vector{path};
    if (!paths) return paths.error();
    PackSource source{{}, is_folder ? fs::path(path).generic_string() : folder_of(path), path};
    std::size_t total = 0;
    for (const std::string& each : *paths) {
        if (is_folder && !is_toml_file(each)) continue;
        auto text = read_text_file(each, max_pack_bytes);
        if (!text) return text.error();
        const bool is_main_file = same_word(fs::path(each).filename().string(), "pack.toml") &&
                                  fs::equivalent(folder_of(each), path, ignored);
        if (is_folder && !is_main_file && is_foreign_toml(*text)) {
            source.foreign.push_back(each);
            continue;
        }
        total += text->size();
        if (total > max_pack_bytes) {
            return Error{"bad-pack", fmt::format("the pack {} is over the limit of {} MB",
                                                 in_quotes(path), max_pack_bytes / megabyte)};
        }
        source.files.push_back({each, std::move(*text)});
    }
    return source;
}

SourceFiles read_shipped(std::string_view name) {
    SourceFiles files;
    for (const EmbeddedFile& file : embedded_packs()) {
        if (same_word(file.path.substr(0, file.path.find('/')), name)) {
            files.push_back({std::string(file.path), std::string(file.bytes)});
        }
    }
    return files;
}

Error bad_override(const std::vector<Override>& overrides, const std::string& cause) {
    std::string named;
    for (const Override& each : overrides)
        named += (named.empty() ? "" : " with ") + in_quotes(each.text());
    return {"bad-override", "cannot set " + named + ": " + cause};
}

}  // namespace

std::string pack_path(const std::string& path) {
    const bool is_main_file =
        same_word(fs::path(path).filename().string(), "pack.toml") && is_plain_file(path);
    return is_main_file ? folder_of(path) : path;
}

Result<PackSource> find_pack(const std::string& path_or_name) {
    std::error_code ignored;
    SourceFiles shipped = read_shipped(path_or_name);
    if (fs::exists(path_or_name, ignored)) {
        auto source = read_from_disk(pack_path(path_or_name));
        if (source || source.error().code != "no-pack" || shipped.empty()) return source;
    }
    if (!shipped.empty()) return PackSource{std::move(shipped), "", path_or_name};
    const auto names = shipped_pack_names();
    const std::vector<std::string_view> choices(names.begin(), names.end());
    return Error{"no-pack", fmt::format("'{}' is neither a file, a folder nor a shipped pack{}",
                                        printable(path_or_name.substr(0, 1000)),
                                        spelling_hint(path_or_name, choices))};
}

PackReading read_source(const PackSource& source) {
    PackTree tree = parse_files(source.files);
    PackReading reading{std::move(tree.root), {}, std::move(tree.faults)};
    auto& [root, pack, faults] = reading;
    if (!faults.empty() && root.find("ruleset") == nullptr) return reading;

    Reader reader(tree.unreadable);
    pack = read_pack(root, reader);
    Presentation& own = pack.while_loading().presentation;
    if (!source.folder.empty()) {
        load_media(own, root, source.folder, reader);
    } else if (!source.path.empty()) {
        load_shipped_media(own, root, source.path, reader);
    }
    faults.insert(faults.end(), reader.faults().begin(), reader.faults().end());
    sort_by_place(faults);
    return reading;
}

Result<Pack, Faults> parse_pack(const SourceFiles& files) {
    PackReading reading = read_source({files});
    if (!reading.faults.empty()) return std::move(reading.faults);
    return std::move(reading.pack);
}

Result<PackReading> read_sound_pack(const std::string& path_or_name) {
    const auto source = find_pack(path_or_name);
    if (!source) return source.error();
    PackReading reading = read_source(*source);
    if (!reading.faults.empty()) return Error{"bad-pack", fault_list(reading.faults)};
    return reading;
}

Result<Pack> load_pack(const std::string& path_or_name) {
    auto reading = read_sound_pack(path_or_name);
    if (!reading) return reading.error();
    return std::move(reading->pack);
}

Result<Pack> load_pack(const std::string& path_or_name, const std::vector<Override>& overrides) {
    auto reading = read_sound_pack(path_or_name);
    if (!reading) return reading.error();
    return read_changed_pack(std::move(reading->root), overrides);
}

Result<Pack> read_changed_pack(Node root, const std::vector<Override>& overrides) {
    std::erase_if(root.children, [](const Node& table) {
        return same_word(table.key, "checks") || same_word(table.key, "lessons");
    });
    for (const Override& each : overrides) {
        if (const auto cause = apply_override(root, each)) return bad_override({each}, *cause);
    }
    Reader reader;
    Pack pack = read_pack(root, reader);
    if (!reader.faults().empty()) return bad_override(overrides, reader.faults().front().message);
    return pack;
}

std::vector<std::string> shipped_pack_names() {
    std::vector<std::string> names;
    for (const EmbeddedFile& file : embedded_packs()) {
        const std::string_view name = file.path.substr(0, file.path.find('/'));
        if (names.empty() || names.back() != name) names.emplace_back(name);
    }
    return names;
}

std::vector<std::string> shipped_game_names() {
    std::vector<std::string> names = shipped_pack_names();
    std::erase_if(names, [](const std::string& name) {
        return name.ends_with("cookbook") || name == "starter";
    });
    return names;
}

Pack shipped_pack(const std::string& name) {
    return read_source({read_shipped(name), "", name}).pack;
}

Result<AnyBattle> open_battle(const std::string& pack, const std::optional<std::string>& encounter,
                              std::uint64_t seed) {
    const auto loaded = load_pack(pack);
    return loaded ? open_battle(*loaded, encounter, seed) : loaded.error();
}

}  // namespace sortie
