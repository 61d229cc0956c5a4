#pragma once

#include <cstdint>
#include <cstdio>
#include <ctime>
#include <memory>
#include <string>

// All that differs between operating systems, with `child.hpp`. `posix/` and `windows/` each define
// it. Paths are UTF-8, and a call that fails leaves its reason in `errno`.

namespace sortie::os {

#ifdef _WIN32
constexpr bool is_windows = true;
#else
constexpr bool is_windows = false;
#endif

/// Joins the terminal that the program was started from, if there is one. `main` calls it first.
void attach_terminal();
bool is_terminal(std::FILE* stream);

/// Empty if it cannot be told.
std::string program_path();
/// Where programs keep this user's data. Empty if the environment names no such place.
std::string user_data_folder();
unsigned process_id();
std::tm local_time(std::time_t time);

bool may_write(const std::string& path);
/// Opens a new file for writing. It fails if anything has that name.
std::FILE* create_file(const std::string& path);
/// For reading and writing. Nothing is left of it once it is closed.
std::FILE* create_scratch_file();
/// A file with no name, of which nothing is left however the process ends. Only Linux has those,
/// and not on every file system.
std::FILE* create_unnamed_file(const std::string& folder);
bool name_file(std::FILE* unnamed, const std::string& path);
/// Puts what has been written on the disk.
bool sync_file(std::FILE* file);
/// Puts a folder's list of names on the disk, so that a new name outlasts a power cut.
void sync_folder(const std::string& folder);
/// Renames in one step. If it replaces a file, it takes on that file's permissions.
bool replace_file(const std::string& from, const std::string& to);
/// One that only this user can open.
bool create_private_folder(const std::string& path);
/// Changes whenever the file does. Empty if there is none.
std::string stamp_of(const std::string& path);

/// Something that the system holds until the last copy of this is gone.
using Hold = std::shared_ptr<const void>;

/// Null if another has the lock. Where there can be no lock, it succeeds.
Hold try_lock(const std::string& folder);
/// Makes Ctrl-C and the like wait.
[[nodiscard]] Hold hold_signals();

}  // namespace sortie::os
