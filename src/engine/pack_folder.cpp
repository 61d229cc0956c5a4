#include "engine/pack_folder.hpp"

#include <algorithm>
#include <optional>

#include <fmt/core.h>

#include "base/text.hpp"

namespace sortie {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t max_folder_entries = 20'000;

std::optional<Error> check_main_file(const std::string& folder) {
    std::error_code error;
    std::string_view hint;
    for (const auto& entry : fs::directory_iterator(folder, error)) {
        const std::string name = folded(entry.path().filename().string());
        if (name == "pack.toml") return std::nullopt;
        if (name == "pack.toml.txt") hint = "; take the '.txt' off pack.toml.txt";
    }
    if (error) return std::nullopt;
    return Error{"no-pack",
                 fmt::format("the folder {} has no pack.toml{}", in_quotes(folder), hint)};
}

/// Whether the entry is a link to one of the folders on the way to it.
bool leads_back(const fs::recursive_directory_iterator& entry) {
    std::error_code ignored;
    if (!entry->is_symlink(ignored)) return false;
    fs::path above = entry->path();
    for (int depth = entry.depth(); depth >= 0; --depth) {
        above = above.parent_path();
        if (leads_into(above, entry->path())) return true;
    }
    return false;
}

}  // namespace

bool is_litter(const fs::path& path) {
    const std::string name = folded(path.filename().string());
    if (name.find_first_of(".~#") == 0) return true;
    for (const std::string_view ending : {"~", ".bak", ".orig", ".swp", ".tmp"}) {
        // A folder of such a name is the pack's own.
        std::error_code ignored;
        if (name.ends_with(ending)) return !fs::is_directory(path, ignored);
    }
    return name == "__macosx" || name == "thumbs.db" || name == "desktop.ini";
}

bool is_vacant(const fs::path& folder) {
    std::error_code error;
    for (fs::directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error)) {
        if (!is_litter(entry->path())) return false;
    }
    return !error;
}

bool is_toml_file(const fs::path& path) { return same_word(path.extension().string(), ".toml"); }

bool leads_into(const fs::path& path, const fs::path& folder) {
    std::error_code error;
    const fs::path outer = fs::canonical(folder, error);
    if (error) return false;
    const fs::path inner = fs::weakly_canonical(fs::absolute(path, error), error);
    return !error && std::mismatch(outer.begin(), outer.end(), inner.begin(), inner.end()).first ==
                         outer.end();
}

Result<std::vector<std::string>> list_pack_folder(const std::string& folder) {
    if (auto missing = check_main_file(folder)) return std::move(*missing);
    std::vector<std::string> paths;
    std::size_t seen = 0;
    std::error_code error;
    fs::recursive_directory_iterator entry(folder, fs::directory_options::follow_directory_symlink,
                                           error);
    for (; !error && entry != fs::recursive_directory_iterator(); entry.increment(error)) {
        if (++seen > max_folder_entries) {
            return Error{"bad-pack", fmt::format("the folder {} holds more than {} files",
                                                 in_quotes(folder), max_folder_entries)};
        }
        std::error_code ignored;
        const bool is_folder = entry->is_directory(ignored);
        const bool is_skipped = is_litter(entry->path()) || (is_folder && leads_back(entry));
        if (is_skipped || !is_folder) entry.disable_recursion_pending();
        if (!is_skipped && !is_folder) paths.push_back(entry->path().generic_string());
    }
    if (error) {
        return Error{"file",
                     "cannot read the folder " + in_quotes(folder) + ": " + error.message()};
    }
    std::sort(paths.begin(), paths.end());
    return paths;
}

}  // namespace sortie
