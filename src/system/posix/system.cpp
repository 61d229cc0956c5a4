#include "system/system.hpp"

#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <filesystem>

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

namespace sortie::os {
namespace {

namespace fs = std::filesystem;

std::FILE* as_stream(int descriptor) {
    return descriptor >= 0 ? fdopen(descriptor, "wb") : nullptr;
}

int open_folder(const std::string& path) {
    return open(path.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
}

}  // namespace

void attach_terminal() {}

bool is_terminal(std::FILE* stream) { return isatty(fileno(stream)) == 1; }

std::string program_path() {
    std::error_code ignored;
    return fs::canonical("/proc/self/exe", ignored).string();
}

std::string user_data_folder() {
    const auto folder_in = [](const char* variable) {
        const char* value = std::getenv(variable);
        return value != nullptr && fs::path(value).is_absolute() ? fs::path(value) : fs::path();
    };
    const fs::path data = folder_in("XDG_DATA_HOME");
    if (!data.empty() || folder_in("HOME").empty()) return data.string();
    return (folder_in("HOME") / ".local" / "share").string();
}

unsigned process_id() { return static_cast<unsigned>(getpid()); }

std::tm local_time(std::time_t time) {
    std::tm parts{};
    localtime_r(&time, &parts);
    return parts;
}

bool may_write(const std::string& path) { return access(path.c_str(), W_OK) == 0; }

std::FILE* create_file(const std::string& path) {
    return as_stream(open(path.c_str(), O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, 0666));
}

std::FILE* create_scratch_file() { return std::tmpfile(); }

std::FILE* create_unnamed_file([[maybe_unused]] const std::string& folder) {
#if defined(O_TMPFILE) && !defined(__EMSCRIPTEN__)
    if (access("/proc/self/fd", X_OK) == 0)
        return as_stream(open(folder.c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, 0666));
#endif
    return nullptr;
}

bool name_file(std::FILE* unnamed, const std::string& path) {
    return linkat(AT_FDCWD, fmt::format("/proc/self/fd/{}", fileno(unnamed)).c_str(), AT_FDCWD,
                  path.c_str(), AT_SYMLINK_FOLLOW) == 0;
}

bool sync_file(std::FILE* file) { return std::fflush(file) == 0 && fsync(fileno(file)) == 0; }

void sync_folder(const std::string& folder) {
    const int descriptor = open_folder(folder);
    if (descriptor < 0) return;
    fsync(descriptor);  // Some file systems cannot.
    close(descriptor);
}

bool replace_file(const std::string& from, const std::string& to) {
    if (struct stat old{}; stat(to.c_str(), &old) == 0) chmod(from.c_str(), old.st_mode & 0777U);
    return std::rename(from.c_str(), to.c_str()) == 0;
}

bool create_private_folder(const std::string& path) { return mkdir(path.c_str(), 0700) == 0; }

std::string stamp_of(const std::string& path) {
    struct stat facts {};
    if (stat(path.c_str(), &facts) != 0) return "";
    std::error_code ignored;
    const auto written = fs::last_write_time(path, ignored).time_since_epoch().count();
    return fmt::format("{} {} {} {} {} {}", facts.st_dev, facts.st_ino, facts.st_size,
                       facts.st_mode, facts.st_ctime, static_cast<std::int64_t>(written));
}

Hold try_lock(const std::string& folder) {
    const std::shared_ptr<const int> descriptor(new int(open_folder(folder)), [](const int* own) {
        if (*own >= 0) close(*own);
        delete own;
    });
    const bool is_taken =
        *descriptor >= 0 && flock(*descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
    return is_taken ? nullptr : descriptor;
}

Hold hold_signals() {
    sigset_t held;
    sigemptyset(&held);
    for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT}) sigaddset(&held, signal);
    auto before = std::make_unique<sigset_t>();
    pthread_sigmask(SIG_BLOCK, &held, before.get());
    return {before.release(), [](const sigset_t* mask) {
                pthread_sigmask(SIG_SETMASK, mask, nullptr);
                delete mask;
            }};
}

}  // namespace sortie::os
