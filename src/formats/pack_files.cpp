#include "formats/pack_files.hpp"

#include <algorithm>
#include <filesystem>

#include <fmt/format.h>

#include "core/embedded.hpp"
#include "core/text.hpp"
#include "formats/files.hpp"
#include "formats/presentation_schema.hpp"

namespace sortie {

/// The `packs` folder, sorted by path. The build generates this function.
std::span<const EmbeddedFile> embedded_packs();

namespace formats {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t max_pack_bytes = 8 * megabyte;
constexpr std::size_t max_folder_entries = 20'000;

using SourceFiles = std::vector<SourceFile>;

/// Adds one file's top-level keys to the pack's. Tables of one name become one table.
void merge(Node& root, Node file) {
    constexpr std::size_t more_than_any_pack_has = 64;
    for (Node& value : file.children) {
        const bool may_merge = root.children.size() < more_than_any_pack_has;
        const auto first =
            !may_merge
                ? root.children.end()
                : std::find_if(root.children.begin(), root.children.end(),
                               [&](const Node& old) { return same_word(old.key, value.key); });
        const bool is_repeat = first != root.children.end() && first->type == value.type;
        const bool is_heading = same_word(value.key, "format") || same_word(value.key, "ruleset");
        if (is_repeat && value.type == Node::Type::table) {
            std::move(value.children.begin(), value.children.end(),
                      std::back_inserter(first->children));
        } else if (!is_repeat || !is_heading || !same_word(first->text, value.text)) {
            root.children.push_back(std::move(value));
        }
    }
}

/// Hidden files, and the lock and backup files that editors leave beside the real one.
bool is_litter(const fs::path& path) {
    const std::string name = path.filename().string();
    return name.starts_with('.') || name.starts_with('~') || name.starts_with('#') ||
           name == "__MACOSX";
}

Result<std::vector<std::string>> list_folder(const std::string& folder) {
    std::vector<std::string> paths;
    bool has_main_file = false;
    std::error_code error;
    std::size_t seen = 0;
    for (const auto& entry : fs::directory_iterator(folder, error)) {
        has_main_file = has_main_file || same_word(entry.path().filename().string(), "pack.toml");
    }
    if (!error && !has_main_file)
        return Error{"no-pack", "the folder " + in_quotes(folder) + " has no pack.toml"};

    fs::recursive_directory_iterator entry(folder, fs::directory_options::follow_directory_symlink,
                                           error);
    for (; !error && entry != fs::recursive_directory_iterator(); entry.increment(error)) {
        if (++seen > max_folder_entries) {
            return Error{"bad-pack", fmt::format("the folder {} holds more than {} files",
                                                 in_quotes(folder), max_folder_entries)};
        }
        std::error_code ignored;
        if (is_litter(entry->path())) {
            entry.disable_recursion_pending();
        } else if (same_word(entry->path().extension().string(), ".toml") &&
                   !entry->is_directory(ignored)) {
            paths.push_back(entry->path().generic_string());
        }
    }
    if (error)
        return Error{"file",
                     "cannot read the folder " + in_quotes(folder) + ": " + error.message()};
    std::sort(paths.begin(), paths.end());
    return paths;
}

Result<SourceFiles> read_from_disk(const std::string& path) {
    std::error_code ignored;
    const auto paths = fs::is_directory(path, ignored) ? list_folder(path) : std::vector{path};
    if (!paths) return paths.error();
    SourceFiles files;
    std::size_t total = 0;
    for (const std::string& each : *paths) {
        auto text = read_text_file(each, max_pack_bytes);
        if (!text) return text.error();
        total += text->size();
        if (total > max_pack_bytes) {
            return Error{"bad-pack", fmt::format("the pack {} is over the limit of {} MB",
                                                 in_quotes(path), max_pack_bytes / megabyte)};
        }
        files.push_back({each, std::move(*text)});
    }
    return files;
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

Result<SourceFiles> find_files(const std::string& path_or_name) {
    std::error_code ignored;
    SourceFiles shipped = read_shipped(path_or_name);
    if (fs::exists(path_or_name, ignored)) {
        auto files = read_from_disk(path_or_name);
        if (files || files.error().code != "no-pack" || shipped.empty()) return files;
    }
    if (!shipped.empty()) return shipped;
    const auto names = shipped_pack_names();
    const std::vector<std::string_view> choices(names.begin(), names.end());
    return Error{"no-pack", fmt::format("'{}' is neither a file, a folder nor a shipped pack{}",
                                        printable(path_or_name.substr(0, 1000)),
                                        spelling_hint(path_or_name, choices))};
}

Error bad_override(const std::vector<Override>& overrides, const std::string& cause) {
    std::string named;
    for (const Override& each : overrides)
        named += (named.empty() ? "" : " with ") + in_quotes(each.text());
    return {"bad-override", "cannot set " + named + ": " + cause};
}

}  // namespace

Result<PackSource> find_pack(const std::string& path_or_name) {
    auto files = find_files(path_or_name);
    if (!files) return files.error();
    PackSource source{std::move(*files)};
    std::error_code ignored;
    const bool is_on_disk = !source.files.empty() && fs::exists(path_or_name, ignored) &&
                            fs::exists(source.files.front().path, ignored);
    if (!is_on_disk) return source;
    const fs::path folder = fs::is_directory(path_or_name, ignored)
                                ? fs::path(path_or_name)
                                : fs::path(path_or_name).parent_path();
    source.folder = folder.empty() ? "." : folder.generic_string();
    return source;
}

PackTree parse_files(const SourceFiles& files) {
    PackTree tree;
    auto& [root, faults, unreadable] = tree;
    root.type = Node::Type::table;
    for (const SourceFile& file : files) {
        if (!root.place.file || same_word(fs::path(file.path).filename().string(), "pack.toml")) {
            root.place.file = std::make_shared<const std::string>(file.path);
        }
        auto parsed = parse_toml(file.text, file.path);
        if (!parsed) {
            faults.push_back(parsed.error());
            unreadable += file.text;
            // Its heading may still say which ruleset the other files are to be judged by.
            parsed =
                parse_toml(std::string_view(file.text).substr(0, file.text.find("\n[")), file.path);
        }
        if (parsed) merge(root, std::move(*parsed));
    }
    return tree;
}

Reading read_source(const PackSource& source) {
    PackTree tree = parse_files(source.files);
    Reading reading{std::move(tree.root), {}, std::move(tree.faults)};
    auto& [root, pack, faults] = reading;
    if (!faults.empty() && root.find("ruleset") == nullptr) return reading;

    Reader reader(tree.unreadable);
    pack = read_pack(root, reader);
    load_media(pack, root, source.folder, reader);
    faults.insert(faults.end(), reader.faults().begin(), reader.faults().end());
    sort_by_place(faults);
    return reading;
}

Result<Pack, Faults> parse_pack(const SourceFiles& files) {
    Reading reading = read_source({files});
    if (!reading.faults.empty()) return std::move(reading.faults);
    return std::move(reading.pack);
}

Result<Reading> read_sound_pack(const std::string& path_or_name) {
    const auto source = find_pack(path_or_name);
    if (!source) return source.error();
    Reading reading = read_source(*source);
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
    Node& root = reading->root;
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

Pack shipped_pack(const std::string& name) { return std::move(*parse_pack(read_shipped(name))); }

}  // namespace formats
}  // namespace sortie
