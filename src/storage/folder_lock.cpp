#include "storage/folder_lock.hpp"

#include <filesystem>
#include <thread>

#include "system/system.hpp"

namespace sortie {

FolderLock::FolderLock(const std::string& folder, std::chrono::milliseconds patience)
    : hold_(os::try_lock(folder)) {
    // Never a plain wait, as the holder may be stopped in a debugger or by Ctrl+Z.
    constexpr std::chrono::milliseconds pause(2);
    for (; !hold_ && patience >= pause; patience -= pause) {
        std::this_thread::sleep_for(pause);
        hold_ = os::try_lock(folder);
    }
}

std::string folder_of(const std::string& path) {
    const std::filesystem::path folder = std::filesystem::path(path).parent_path();
    return folder.empty() ? "." : folder.string();
}

}  // namespace sortie
