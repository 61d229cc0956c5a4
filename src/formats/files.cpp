#include "formats/files.hpp"

#include <atomic>
#include <cerrno>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <system_error>
#include <utility>

#include <fcntl.h>
#include <fmt/core.h>
#include <unistd.h>

#include "core/text.hpp"
#include "formats/encoding.hpp"

namespace sortie::formats {
namespace {

namespace fs = std::filesystem;

std::error_code last_error() { return {errno, std::generic_category()}; }

Error file_error(std::string_view verb, const std::string& path, std::string_view cause) {
    return {"file",
            fmt::format("cannot {} '{}': {}", verb, printable(path.substr(0, 1000)), cause)};
}

/// Why the path cannot be a plain file, if it cannot. Devices and pipes can block or never end.
std::optional<std::string_view> check_path(const std::string& path) {
    if (path.empty()) return "the path is empty";
    if (path.find('\0') != std::string::npos) return "the path holds a zero byte";
    std::error_code ignored;
    const fs::file_status status = fs::status(path, ignored);
    if (fs::is_directory(status)) return "it is a folder";
    if (fs::exists(status) && !fs::is_regular_file(status)) return "it is not a plain file";
    return std::nullopt;
}

/// With links followed, so that a link stays a link when its file is replaced.
fs::path real_path(const std::string& path, std::error_code& error) {
    const fs::path whole = fs::absolute(path, error);
    return error ? whole : fs::weakly_canonical(whole, error);
}

std::error_code write_to_disk(const fs::path& path, std::string_view bytes) {
    std::FILE* file = std::fopen(path.c_str(), "wbx");
    if (file == nullptr) return last_error();
    const bool written = std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size() &&
                         std::fflush(file) == 0 && fsync(fileno(file)) == 0;
    const std::error_code error = written ? std::error_code() : last_error();
    return std::fclose(file) != 0 && written ? last_error() : error;
}

/// A rename outlasts a power cut only once its folder is on the disk. Some file systems cannot.
void flush_folder(const fs::path& folder) {
    const int descriptor = open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (descriptor < 0) return;
    fsync(descriptor);
    close(descriptor);
}

/// Removes the half-written files of processes that were killed. No write takes an hour.
void sweep_abandoned_drafts(const fs::path& folder) {
    thread_local fs::path swept;
    if (std::exchange(swept, folder) == folder) return;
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
    if (const auto cause = check_path(path)) return file_error("read", path, *cause);
    std::error_code error;
    const std::uintmax_t size = fs::file_size(path, error);
    if (error) return file_error("read", path, error.message());
    if (size > max_bytes) {
        return file_error("read", path,
                          fmt::format("it is over the limit of {} MB", max_bytes / megabyte));
    }
    std::string bytes(static_cast<std::size_t>(size), '\0');
    std::ifstream file(path, std::ios::binary);
    if (!file) return file_error("read", path, last_error().message());
    file.read(bytes.data(), static_cast<std::streamsize>(size));
    if (file.bad()) return file_error("read", path, last_error().message());
    bytes.resize(static_cast<std::size_t>(file.gcount()));
    return bytes;
}

Result<std::string> read_text_file(const std::string& path, std::size_t max_bytes) {
    const auto bytes = read_file(path, max_bytes);
    if (!bytes) return bytes.error();
    return decode_text(*bytes);
}

std::optional<Error> check_writable(const std::string& path) {
    if (const auto cause = check_path(path)) return file_error("write", path, *cause);
    std::error_code error;
    const fs::path target = real_path(path, error);
    if (error) return file_error("write", path, error.message());
    const bool is_allowed = (!fs::exists(target, error) || access(target.c_str(), W_OK) == 0) &&
                            access(target.parent_path().c_str(), W_OK) == 0;
    if (is_allowed) return std::nullopt;
    return file_error("write", path, last_error().message());
}

std::optional<Error> write_file_atomically(const std::string& path, std::string_view bytes) {
    if (auto refusal = check_writable(path)) return refusal;
    std::error_code ignored;
    const fs::path target = real_path(path, ignored);
    const fs::file_status old = fs::status(target, ignored);
    static std::atomic<unsigned> drafts;  // Threads may save into one folder at once.
    const fs::path draft =
        target.parent_path() / fmt::format(".sortie-{}-{}.tmp", getpid(), ++drafts);
    sweep_abandoned_drafts(target.parent_path());
    fs::remove(draft, ignored);
    std::error_code error = write_to_disk(draft, bytes);
    if (!error && fs::exists(old)) fs::permissions(draft, old.permissions(), ignored);
    if (!error) fs::rename(draft, target, error);
    if (error) {
        fs::remove(draft, ignored);
        return file_error("write", path, error.message());
    }
    flush_folder(target.parent_path());
    return std::nullopt;
}

bool is_plain_file(const std::string& path) {
    std::error_code ignored;
    return fs::is_regular_file(path, ignored);
}

std::string data_folder() {
    const auto folder_in = [](const char* variable) {
        const char* value = std::getenv(variable);
        return value != nullptr && fs::path(value).is_absolute() ? fs::path(value) : fs::path();
    };
    fs::path data = folder_in("XDG_DATA_HOME");
    if (data.empty() && !folder_in("HOME").empty()) data = folder_in("HOME") / ".local" / "share";
    return data.empty() ? "" : (data / "sortie").string();
}

std::string tagged_path(const std::string& path, std::string_view tag) {
    fs::path tagged = path;
    return tagged.replace_extension(fmt::format(".{}{}", tag, tagged.extension().string()))
        .string();
}

std::string free_tagged_path(const std::string& path, std::string_view tag) {
    std::string target = tagged_path(path, tag);
    for (int number = 2; is_plain_file(target); ++number)
        target = tagged_path(path, fmt::format("{}-{}", tag, number));
    return target;
}

Result<std::string> set_aside(const std::string& path, std::string_view tag) {
    std::string target = free_tagged_path(path, tag);
    std::error_code error;
    fs::rename(path, target, error);
    if (!error) return target;
    return Error{"file",
                 fmt::format("cannot set '{}' aside: {}", printable(path), error.message())};
}

}  // namespace sortie::formats
