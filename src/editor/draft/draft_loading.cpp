#include <algorithm>
#include <filesystem>
#include <set>

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "editor/draft/draft.hpp"

namespace sortie {

Result<Draft> Draft::open(const std::string& path) {
    const auto source = find_pack(path);
    if (!source) return source.error();
    if (source->folder.empty()) {
        return Error{"shipped-pack", in_quotes(path) +
                                         " is a shipped pack, which cannot be edited; copy it "
                                         "with `sortie new`"};
    }
    edit::Contents contents;
    for (const SourceFile& file : source->files) {
        const auto bytes = edit::read_bytes(file.path);
        if (!bytes) return bytes.error();
        edit::put_bytes(contents, file.path, *bytes);
    }
    Draft draft;
    std::error_code ignored;
    draft.path_ = source->path;
    draft.is_folder_ = std::filesystem::is_directory(draft.path_, ignored);
    draft.path_prefix_ =
        draft.is_folder_ ? (std::filesystem::path(draft.path_) / "").generic_string() : path;
    draft.source_.folder = draft.saved_source_.folder = source->folder;
    draft.set_saved(contents);
    draft.show({contents, {}});
    draft.committed_ = draft.current_;
    draft.resume_save();
    return draft;
}

Draft Draft::copy_of(const PackSource& source) {
    edit::Contents contents;
    for (const SourceFile& file : source.files)
        contents[file.path] = std::make_shared<const std::string>(file.text);
    Draft draft;
    draft.set_saved(contents);
    draft.show({contents, {}});
    draft.committed_ = draft.current_;
    return draft;
}

void Draft::set_saved(edit::Contents contents) {
    saved_ = std::move(contents);
    saved_source_.files.clear();
    for (const auto& [path, bytes] : saved_)
        saved_source_.files.push_back({path, normalised_text(*bytes)});
}

bool Draft::is_dirty() const { return !edit::differing_paths(saved_, current_.contents).empty(); }

bool Draft::is_stale(const std::string& path) const {
    return current_.stale_bases.contains(path) &&
           !edit::same_bytes(edit::bytes_in(current_.contents, path), edit::bytes_in(saved_, path));
}

/// Those that the pack has or had. While it cannot be listed, no new file is seen.
std::vector<std::string> Draft::paths_on_disk() const {
    std::set<std::string> paths;
    for (const auto& [path, bytes] : saved_) paths.insert(path);
    for (const auto& [path, bytes] : current_.stale_bases) paths.insert(path);
    const auto source = find_pack(path_);
    if (source && !source->folder.empty()) {
        for (const SourceFile& file : source->files) paths.insert(file.path);
    }
    return {paths.begin(), paths.end()};
}

std::vector<std::string> Draft::changed_on_disk() const {
    std::vector<std::string> paths = paths_on_disk();
    std::erase_if(paths, [&](const std::string& path) {
        const auto bytes = edit::read_bytes(path);
        return bytes && edit::same_bytes(*bytes, edit::bytes_in(saved_, path)) && !is_stale(path);
    });
    return paths;
}

std::optional<Error> Draft::take_from_disk(bool drop_edits) {
    Version version = current_;
    edit::Contents saved = saved_;
    for (const std::string& path : changed_on_disk()) {
        const auto bytes = edit::read_bytes(path);
        if (!bytes) return bytes.error();
        const edit::Bytes mine = edit::bytes_in(current_.contents, path);
        const bool would_lose_edits = !edit::same_bytes(mine, edit::bytes_in(saved_, path)) &&
                                      !edit::same_bytes(mine, *bytes);
        if (would_lose_edits && !drop_edits) continue;
        edit::put_bytes(version.contents, path, *bytes);
        edit::put_bytes(saved, path, *bytes);
        version.stale_bases.erase(path);
    }
    const std::vector<std::string> reloaded = edit::differing_paths(saved, saved_);
    if (reloaded.empty() && version.stale_bases == current_.stale_bases) return std::nullopt;
    for (Version* earlier : all_versions()) {
        for (const std::string& path : reloaded)
            earlier->stale_bases.emplace(path, edit::bytes_in(saved_, path));
    }
    set_saved(std::move(saved));
    take_step("Reload from disk", std::move(version));
    return std::nullopt;
}

}  // namespace sortie
