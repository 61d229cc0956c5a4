#include "storage/folder_lock.hpp"

#include <cerrno>
#include <filesystem>
#include <thread>

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

namespace sortie {

FolderLock::FolderLock(const std::string& folder, std::chrono::milliseconds patience)
    : descriptor_(open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)) {
    // Never a plain wait, as the holder may be stopped in a debugger or by Ctrl+Z.
    constexpr std::chrono::milliseconds pause(2);
    while (descriptor_ >= 0 && flock(descriptor_, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        is_busy_ = patience < pause;
        if (is_busy_) return;
        std::this_thread::sleep_for(pause);
        patience -= pause;
    }
}

FolderLock::~FolderLock() {
    if (descriptor_ >= 0) close(descriptor_);
}

std::string folder_of(const std::string& path) {
    const std::filesystem::path folder = std::filesystem::path(path).parent_path();
    return folder.empty() ? "." : folder.string();
}

}  // namespace sortie
