#include "storage/files.hpp"

#include <atomic>
#include <cerrno>
#include <chrono>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <system_error>
#include <utility>

#include <fmt/core.h>

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "base/thread_owned.hpp"
#include "base/translation.hpp"
#include "system/system.hpp"

namespace sortie {
namespace {

namespace fs = std::filesystem;

std::error_code last_error() { return {errno, std::generic_category()}; }

constexpr Message cannot_read = tr_noop("cannot read '{path}': {reason}");
constexpr Message cannot_write = tr_noop("cannot write '{path}': {reason}");
// TRANSLATORS: {path} is a folder.
constexpr Message cannot_make = tr_noop("cannot make '{path}': {reason}");

Error file_error(Message failure, const std::string& path, std::string_view cause) {
    return {"file", tr(failure, {{"path", printable(path.substr(0, 1000))}, {"reason", cause}})};
}

/// Why the path cannot be a plain file, if it cannot. Devices and pipes can block or never end.
std::optional<std::string> check_path(const std::string& path) {
    if (path.empty()) return tr("the path is empty");
    if (path.find('\0') != std::string::npos) return tr("the path holds a zero byte");
    std::error_code ignored;
    const fs::file_status status = fs::status(path, ignored);
    if (fs::is_directory(status)) return tr("it is a folder");
    if (fs::exists(status) && !fs::is_regular_file(status)) return tr("it is not a plain file");
    return std::nullopt;
}

std::string draft_path(const fs::path& folder) {
    static std::atomic<unsigned> drafts;  // Threads may save into one folder at once.
    const fs::path draft = folder / fmt::format(".sortie-{}-{}.tmp", os::process_id(), ++drafts);
    std::remove(draft.string().c_str());
    return draft.string();
}

/// Removes the drafts of processes that were killed while theirs had a name.
void sweep_abandoned_drafts(const fs::path& folder) {
    thread_local ThreadOwned<fs::path> swept;
    if (std::exchange(swept.value, folder) == folder) return;
    const auto long_ago = fs::file_time_type::clock::now() - std::chrono::hours(1);
    std::error_code error;
    for (fs::directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error)) {
        const std::string name = entry->path().filename().string();
        std::error_code ignored;
        if (name.starts_with(".sortie-") && name.ends_with(".tmp") &&
            entry->last_write_time(ignored) < long_ago)
            fs::remove(entry->path(), ignored);
    }
}

}  // namespace

Result<std::string> read_file(const std::string& path, std::size_t max_bytes) {
    if (const auto cause = check_path(path)) return file_error(cannot_read, path, *cause);
    std::error_code error;
    const std::uintmax_t size = fs::file_size(path, error);
    if (error) return file_error(cannot_read, path, error.message());
    if (size > max_bytes) {
        return file_error(
            cannot_read, path,
            tr("it is over the limit of {size} MB", {{"size", max_bytes / megabyte}}));
    }
    std::string bytes(static_cast<std::size_t>(size), '\0');
    std::ifstream file(path, std::ios::binary);
    if (!file) return file_error(cannot_read, path, last_error().message());
    file.read(bytes.data(), static_cast<std::streamsize>(size));
    if (file.bad()) return file_error(cannot_read, path, last_error().message());
    bytes.resize(static_cast<std::size_t>(file.gcount()));
    return bytes;
}

Result<std::string> read_text_file(const std::string& path, std::size_t max_bytes) {
    const auto bytes = read_file(path, max_bytes);
    if (!bytes) return bytes.error();
    return normalised_text(*bytes);
}

std::optional<Error> check_writable(const std::string& path) {
    if (const auto cause = check_path(path)) return file_error(cannot_write, path, *cause);
    const fs::path target = real_path(path);
    const bool is_allowed = (os::may_write(target.string()) || errno == ENOENT) &&
                            os::may_write(target.parent_path().string());
    if (is_allowed) return std::nullopt;
    return file_error(cannot_write, path, last_error().message());
}

AtomicFile::AtomicFile(std::string path) : path_(std::move(path)), error_(check_writable(path_)) {
    if (error_) return;
    const fs::path folder = fs::path(real_path(path_)).parent_path();
    sweep_abandoned_drafts(folder);
    file_ = os::create_unnamed_file(folder.string());
    if (file_ != nullptr) return;
    draft_ = draft_path(folder);
    file_ = os::create_file(draft_);
    if (file_ == nullptr) fail();
}

AtomicFile::~AtomicFile() {
    if (file_ != nullptr) std::fclose(file_);
    if (!draft_.empty()) std::remove(draft_.c_str());
}

void AtomicFile::fail() { error_ = file_error(cannot_write, path_, last_error().message()); }

void AtomicFile::append(std::string_view bytes) {
    if (!error_ && std::fwrite(bytes.data(), 1, bytes.size(), file_) != bytes.size()) fail();
}

std::optional<Error> AtomicFile::sync() {
    if (!error_ && !os::sync_file(file_)) fail();
    return error_;
}

std::optional<Error> AtomicFile::commit_as(const std::string& path) {
    if (auto error = sync()) return error;
    const fs::path target = real_path(path);
    {
        const os::Hold signals = os::hold_signals();
        if (draft_.empty()) {
            draft_ = draft_path(target.parent_path());
            if (!os::name_file(file_, draft_))
                return file_error(cannot_write, path, last_error().message());
        }
        std::fclose(std::exchange(file_, nullptr));  // Windows renames no file that is open.
        if (!os::replace_file(draft_, target.string()))
            return file_error(cannot_write, path, last_error().message());
        draft_.clear();
    }
    os::sync_folder(target.parent_path().string());
    return std::nullopt;
}

std::optional<Error> write_file_atomically(const std::string& path, std::string_view bytes) {
    const os::Hold signals = os::hold_signals();
    AtomicFile file(path);
    file.append(bytes);
    return file.commit();
}

std::string real_path(const std::string& path) {
    constexpr int most_links = 40;  // A circle of links is left for the system to refuse.
    std::error_code error;
    fs::path whole = fs::absolute(path, error);
    for (int links = 0; links < most_links && fs::is_symlink(whole, error); ++links)
        whole = whole.parent_path() / fs::read_symlink(whole, error);
    const fs::path real = fs::weakly_canonical(whole, error);
    return (error ? whole : real).string();
}

bool is_plain_file(const std::string& path) {
    std::error_code ignored;
    return fs::is_regular_file(path, ignored);
}

std::string data_folder() {
    const fs::path data = os::user_data_folder();
    return data.empty() ? "" : (data / "sortie").string();
}

std::optional<Error> make_private_folder(const std::string& path) {
    if (path.empty()) return file_error(cannot_make, path, tr("the path is empty"));
    const fs::path data = data_folder();
    std::error_code ignored;
    fs::path so_far;
    for (const fs::path& part : fs::path(path)) {
        so_far /= part;
        if (so_far.has_relative_path() && !fs::is_directory(so_far, ignored) &&
            !os::create_private_folder(so_far.string())) {
            const std::error_code error = last_error();
            // Another process may just have made it.
            if (!fs::is_directory(so_far, ignored))
                return file_error(cannot_make, so_far.string(), error.message());
        }
        if (so_far == data) {
            fs::permissions(data, fs::perms::group_all | fs::perms::others_all,
                            fs::perm_options::remove, ignored);
        }
    }
    return std::nullopt;
}

std::string free_tagged_path(const std::string& path, std::string_view tag) {
    const std::string extension = fs::path(path).extension().string();
    fs::path target = fs::path(path).replace_extension(fmt::format(".{}{}", tag, extension));
    std::error_code ignored;
    for (int number = 2; fs::exists(fs::symlink_status(target, ignored)); ++number)
        target = fs::path(path).replace_extension(fmt::format(".{}-{}{}", tag, number, extension));
    return target.string();
}

Result<std::string> set_aside(const std::string& path, std::string_view tag) {
    std::string target = free_tagged_path(path, tag);
    std::error_code error;
    fs::rename(path, target, error);
    if (!error) return target;
    return Error{"file", tr("cannot set '{path}' aside: {reason}",
                            {{"path", printable(path)}, {"reason", error.message()}})};
}

}  // namespace sortie
