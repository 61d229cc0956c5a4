#pragma once

#include <chrono>
#include <string>

#include "system/system.hpp"

namespace sortie {

/// Keeps other copies of the program from writing to a folder between this one's look and its
/// write.
class FolderLock {
public:
    explicit FolderLock(const std::string& folder,
                        std::chrono::milliseconds patience = std::chrono::seconds(1));

    /// Whether another still holds the lock. A file system that has no locks is never busy.
    bool is_busy() const { return !hold_; }

private:
    os::Hold hold_;
};

/// `.` for a bare name.
std::string folder_of(const std::string& path);

}  // namespace sortie
