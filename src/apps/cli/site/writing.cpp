#include <filesystem>
#include <list>

#include <fmt/core.h>

#include "apps/cli/site/archive.hpp"
#include "base/text.hpp"
#include "media/inspection.hpp"
#include "storage/files.hpp"
#include "storage/folder_lock.hpp"
#include "storage/held_signals.hpp"

namespace sortie::site {
namespace {

namespace fs = std::filesystem;

/// Every file is on the disk before any takes its name, so that a failure changes nothing.
std::optional<Error> write_folder(const std::vector<File>& files, const std::string& path) {
    std::list<AtomicFile> drafts;
    for (const File& file : files) {
        drafts.emplace_back(path + "/" + file.name).append(file.bytes);
        if (auto error = drafts.back().sync()) return error;
    }
    // The manifest is first, so an export that a crash cuts short here can be run again.
    for (AtomicFile& draft : drafts) {
        if (auto error = draft.commit()) return error;
    }
    return std::nullopt;
}

}  // namespace

bool is_archive_path(const std::string& path) { return has_ending(path, ".zip"); }

std::optional<Error> write_site(const Site& site, const std::string& path) {
    const auto unwritable = [&](const std::string& cause) {
        return Error{"file", fmt::format("cannot write '{}': {}", printable(path), cause)};
    };
    if (path.empty()) return unwritable("the path is empty");
    const fs::path folder = real_path(is_archive_path(path) ? folder_of(path) : path);
    std::error_code error;
    std::vector<fs::path> missing;
    for (fs::path each = folder;
         each.has_relative_path() && !fs::exists(fs::symlink_status(each, error));
         each = each.parent_path())
        missing.push_back(each);

    const HeldSignals held;
    fs::create_directories(folder, error);
    const auto writer = is_archive_path(path) ? write_archive : write_folder;
    auto failure = error ? unwritable(error.message()) : writer(site.files, path);
    for (const fs::path& made : missing) {
        if (failure) fs::remove(made, error);
        sync_folder(made.parent_path().string());
    }
    return failure;
}

}  // namespace sortie::site
