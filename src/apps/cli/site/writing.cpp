#include <filesystem>
#include <list>
#include <set>

#include <fmt/core.h>

#include "apps/cli/site/archive.hpp"
#include "apps/cli/site/single_page.hpp"
#include "base/text.hpp"
#include "media/inspection.hpp"
#include "storage/files.hpp"
#include "storage/folder_lock.hpp"
#include "system/system.hpp"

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
    std::error_code ignored;  // Some file systems have no such permission.
    for (const File& file : files) {
        if (file.is_executable())
            fs::permissions(path + "/" + file.name, fs::perms{0111}, fs::perm_options::add,
                            ignored);
    }
    return std::nullopt;
}

std::optional<Error> write_page(const std::vector<File>& files, const std::string& path) {
    return write_file_atomically(path, single_page(files));
}

}  // namespace

bool is_archive_path(const std::string& path) { return has_ending(path, ".zip"); }

bool is_page_path(const std::string& path) {
    std::error_code ignored;
    return has_ending(path, ".html") && !fs::is_directory(path, ignored);
}

Result<std::string> file_of_site(const std::string& path, const std::string& name) {
    std::optional<std::string> bytes;
    if (is_archive_path(path)) {
        bytes = read_from_archive(path, name);
    } else if (!is_page_path(path)) {
        return read_file(path + "/" + name, max_site_file_bytes);
    } else if (const auto page = read_file(path, max_site_file_bytes)) {
        bytes = read_from_page(*page, name);
    }
    if (bytes) return std::move(*bytes);
    return Error{"file", "it has no " + in_quotes(name)};
}

std::optional<Error> write_site(const Site& site, const std::string& path) {
    const auto unwritable = [&](const std::string& cause) {
        return Error{"file", fmt::format("cannot write '{}': {}", printable(path), cause)};
    };
    if (path.empty()) return unwritable("the path is empty");
    const bool is_one_file = is_archive_path(path) || is_page_path(path);
    const fs::path folder = real_path(is_one_file ? folder_of(path) : path);
    std::error_code error;
    std::set<fs::path, std::greater<>> missing;  // Each comes before the folder that it is in.
    for (const File& file : site.files) {
        for (fs::path each = is_one_file ? folder : (folder / file.name).parent_path();
             each.has_relative_path() && !fs::exists(fs::symlink_status(each, error));
             each = each.parent_path())
            missing.insert(each);
    }

    const os::Hold signals = os::hold_signals();
    fs::create_directories(folder, error);
    for (const fs::path& each : missing) {
        if (!error) fs::create_directories(each, error);
    }
    const auto one_file = is_archive_path(path) ? write_archive : write_page;
    const auto writer = is_one_file ? one_file : write_folder;
    auto failure = error ? unwritable(error.message()) : writer(site.files, path);
    for (const fs::path& made : missing) {
        if (failure) fs::remove(made, error);
        os::sync_folder(made.parent_path().string());
    }
    return failure;
}

}  // namespace sortie::site
