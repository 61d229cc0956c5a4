#include <algorithm>
#include <filesystem>

#include "base/text.hpp"
#include "editor/draft/draft.hpp"
#include "sortie/parts/hash.hpp"
#include "storage/folder_lock.hpp"

namespace sortie {
namespace {

constexpr std::string_view recovery_extension = ".draft";

std::string recovery_stem(const std::string& pack) {
    Hasher hasher;
    std::string path = real_path(pack);
    if (path.ends_with('/')) path.pop_back();
    hasher.text("pack", path);
    return hash_text(hasher.digest());
}

/// The latest first.
std::vector<std::string> recovery_files(const std::string& folder, const std::string& pack) {
    const std::string stem = recovery_stem(pack);
    // Version 0.1.0 could open a folder's pack.toml alone, and kept its work under that path.
    const std::string lone_stem = recovery_stem(pack + "/pack.toml");
    std::vector<std::pair<std::filesystem::file_time_type, std::string>> found;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error)) {
        const std::string name = entry->path().filename().string();
        std::error_code ignored;
        if ((name.starts_with(stem) || name.starts_with(lone_stem)) &&
            name.ends_with(recovery_extension))
            found.emplace_back(entry->last_write_time(ignored), entry->path().string());
    }
    std::sort(found.rbegin(), found.rend());
    std::vector<std::string> paths(found.size());
    std::transform(found.begin(), found.end(), paths.begin(),
                   [](const auto& file) { return file.second; });
    return paths;
}

std::string free_recovery_path(const std::string& folder, const std::string& pack) {
    const std::string start = (std::filesystem::path(folder) / recovery_stem(pack)).string();
    const std::string extension(recovery_extension);
    std::string path = start + extension;
    for (int number = 2; is_plain_file(path); ++number)
        path = (start + "-" + std::to_string(number)).append(extension);
    return path;
}

}  // namespace

edit::UnsavedWork Draft::unsaved_work() const {
    edit::UnsavedWork work;
    for (const std::string& path : edit::differing_paths(saved_, current_.contents)) {
        const auto& bases = current_.stale_bases.contains(path) ? current_.stale_bases : saved_;
        work.push_back({path.substr(path_prefix_.size()), edit::bytes_in(bases, path),
                        edit::bytes_in(current_.contents, path)});
    }
    return work;
}

void Draft::restore(const edit::UnsavedWork& work, const std::string& label) {
    Version version = current_;
    for (const edit::UnsavedFile& file : work) {
        const std::string path = path_prefix_ + file.name;
        const edit::Bytes saved = edit::bytes_in(saved_, path);
        edit::put_bytes(version.contents, path, file.edited);
        version.stale_bases.erase(path);
        if (!edit::same_bytes(saved, file.base) && !edit::same_bytes(saved, file.edited))
            version.stale_bases[path] = file.base;
    }
    take_step(label, std::move(version));
}

std::vector<std::string> Draft::own_recovery_files(const std::string& folder) const {
    std::vector<std::string> paths = recovery_files(folder, path_);
    std::erase_if(paths, [&](const std::string& path) {
        if (!own_recoveries_.contains(path)) return true;
        const auto bytes = edit::read_bytes(path, edit::max_work_bytes);
        return !bytes || !edit::same_bytes(*bytes, own_recoveries_.at(path));
    });
    return paths;
}

std::optional<std::string> Draft::recovery_to_offer(const std::string& folder) const {
    const std::vector<std::string> own = own_recovery_files(folder);
    for (const std::string& path : recovery_files(folder, path_)) {
        if (std::find(own.begin(), own.end(), path) == own.end()) return path;
    }
    return own.empty() ? std::nullopt : std::optional(own.front());
}

std::optional<Error> Draft::keep_recovery(const std::string& folder) const {
    const edit::UnsavedWork work = unsaved_work();
    if (!work.empty()) {
        if (folder.empty()) return Error{"file", "there is no folder to keep unsaved work in"};
        if (auto error = make_private_folder(folder)) return error;
    }
    const FolderLock lock(folder);
    if (lock.is_busy()) return edit::busy_error(folder);
    const std::vector<std::string> own = own_recovery_files(folder);
    std::string kept;
    if (!work.empty()) {
        kept = own.empty() ? free_recovery_path(folder, path_) : own.front();
        auto bytes = std::make_shared<const std::string>(edit::work_bytes(work));
        if (own.empty() || !edit::same_bytes(bytes, own_recoveries_.at(kept))) {
            if (auto error = write_file_atomically(kept, *bytes)) return error;
        }
        own_recoveries_[kept] = std::move(bytes);
    }
    std::error_code ignored;
    for (const std::string& path : own) {
        if (path == kept) continue;
        std::filesystem::remove(path, ignored);
        own_recoveries_.erase(path);
    }
    return std::nullopt;
}

bool Draft::has_recovery(const std::string& folder) const {
    return !recovery_files(folder, path_).empty();
}

std::optional<Error> Draft::recover(const std::string& folder) {
    const auto path = recovery_to_offer(folder);
    const auto bytes = path ? edit::read_bytes(*path, edit::max_work_bytes) : edit::Bytes();
    if (!bytes) return bytes.error();
    if (!*bytes) return Error{"no-recovery", "there is no unsaved work for " + in_quotes(path_)};
    const auto work = edit::parse_work(**bytes, is_folder_);
    if (!work)
        return Error{"bad-recovery", "cannot recover '" + printable(*path) + "': " + work.error()};
    own_recoveries_[*path] = *bytes;
    restore(*work, "Recover unsaved work");
    return std::nullopt;
}

void Draft::drop_recovery(const std::string& folder) const {
    std::vector<std::string> paths = own_recovery_files(folder);
    if (const auto offered = recovery_to_offer(folder); offered && paths.empty())
        paths.push_back(*offered);
    std::error_code ignored;
    for (const std::string& path : paths) std::filesystem::remove(path, ignored);
    own_recoveries_.clear();
}

}  // namespace sortie
