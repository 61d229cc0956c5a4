#include <array>
#include <filesystem>

#include <fmt/core.h>
#include <unistd.h>
#include <unzip.h>
#include <zip.h>

#include "core/text.hpp"
#include "formats/media/inspection.hpp"
#include "site/runtime.hpp"

namespace sortie::site {
namespace {

namespace fs = std::filesystem;

/// Marks an archive as ours.
constexpr std::string_view archive_comment = "sortie site";

Error not_ours(const std::string& path) {
    return {"exists", fmt::format("'{}' is there already, and 'sortie export' did not write it. "
                                  "Choose another name, or move it away",
                                  printable(path))};
}

Error unwritable(const std::string& path, const std::string& cause) {
    return {"file", fmt::format("cannot write '{}': {}", printable(path), cause)};
}

std::optional<Error> write_folder(const Site& site, const std::string& path) {
    std::error_code error;
    const bool is_free =
        !fs::exists(path, error) || (fs::is_directory(path, error) && fs::is_empty(path, error));
    if (!is_free && !manifest_in(path, "site")) return not_ours(path);
    fs::create_directories(path, error);
    if (error) return unwritable(path, error.message());
    // The manifest is first, so an export that is cut short can be run again.
    for (const File& file : site.files) {
        if (auto failure = formats::write_file_atomically(path + "/" + file.name, file.bytes))
            return failure;
    }
    return std::nullopt;
}

bool is_our_archive(const std::string& path) {
    unzFile archive = formats::is_plain_file(path) ? unzOpen64(path.c_str()) : nullptr;
    if (archive == nullptr) return false;
    std::array<char, 64> comment{};
    unzGetGlobalComment(archive, comment.data(), comment.size() - 1);
    unzClose(archive);
    return comment.data() == archive_comment;
}

bool add_to_archive(zipFile archive, const File& file) {
    zip_fileinfo facts{};  // One date for all, so that the same site gives the same archive.
    facts.tmz_date.tm_year = 2000;
    facts.tmz_date.tm_mday = 1;
    return zipOpenNewFileInZip(archive, file.name.c_str(), &facts, nullptr, 0, nullptr, 0, nullptr,
                               Z_DEFLATED, Z_BEST_COMPRESSION) == ZIP_OK &&
           zipWriteInFileInZip(archive, file.bytes.data(),
                               static_cast<unsigned>(file.bytes.size())) == ZIP_OK &&
           zipCloseFileInZip(archive) == ZIP_OK;
}

std::optional<Error> write_archive(const Site& site, const std::string& path) {
    std::error_code error;
    if (fs::exists(path, error) && !is_our_archive(path)) return not_ours(path);
    const fs::path folder = fs::path(path).parent_path();
    if (!folder.empty()) fs::create_directories(folder, error);
    if (auto refusal = formats::check_writable(path)) return refusal;

    const fs::path draft = folder / fmt::format(".sortie-{}.zip.tmp", getpid());
    errno = 0;
    zipFile archive = zipOpen64(draft.c_str(), APPEND_STATUS_CREATE);
    bool is_written = archive != nullptr;
    for (const File& file : site.files) is_written = is_written && add_to_archive(archive, file);
    is_written = zipClose(archive, archive_comment.data()) == ZIP_OK && is_written;
    error = {errno, std::generic_category()};
    if (is_written) fs::rename(draft, path, error);
    if (is_written && !error) return std::nullopt;
    const Error failure = unwritable(path, error.message());
    fs::remove(draft, error);
    return failure;
}

}  // namespace

std::optional<Error> write_site(const Site& site, const std::string& path) {
    if (path.empty()) return unwritable(path, "the path is empty");
    return formats::has_ending(path, ".zip") ? write_archive(site, path) : write_folder(site, path);
}

}  // namespace sortie::site
