#include "system/system.hpp"

#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <filesystem>

#include <fcntl.h>
#include <fmt/core.h>
#include <io.h>
#include <sys/stat.h>
#include <windows.h>

// The program's manifest makes UTF-8 its code page, so the calls that take bytes take any script.

namespace sortie::os {
namespace {

std::FILE* open_stream(const std::string& path, int flags, const char* mode) {
    const int descriptor = _open(
        path.c_str(), _O_CREAT | _O_EXCL | _O_BINARY | _O_NOINHERIT | flags, _S_IREAD | _S_IWRITE);
    return descriptor >= 0 ? _fdopen(descriptor, mode) : nullptr;
}

Hold closing(HANDLE handle) { return {handle, CloseHandle}; }

std::atomic<int> signal_holders;

/// It runs on a thread of its own, before the handlers that were there already.
BOOL WINAPI wait_for_holders(DWORD /*event*/) {
    while (signal_holders > 0) Sleep(1);
    return FALSE;
}

}  // namespace

void attach_terminal() {
    const auto is_missing = [](DWORD stream) {
        return GetFileType(GetStdHandle(stream)) == FILE_TYPE_UNKNOWN;
    };
    const bool lacks_input = is_missing(STD_INPUT_HANDLE);
    const bool lacks_output = is_missing(STD_OUTPUT_HANDLE);
    const bool lacks_errors = is_missing(STD_ERROR_HANDLE);
    const bool has_console = AttachConsole(ATTACH_PARENT_PROCESS) != 0;
    const auto reopen = [&](std::FILE* stream, const char* console, const char* mode) {
        static_cast<void>(std::freopen(has_console ? console : "NUL", mode, stream));
    };
    if (lacks_input) reopen(stdin, "CONIN$", "r");
    if (lacks_output) reopen(stdout, "CONOUT$", "w+");
    if (lacks_errors) reopen(stderr, "CONOUT$", "w+");
    // What is printed is then the same, byte for byte, on every system.
    _setmode(_fileno(stdout), _O_BINARY);
    if (!has_console) return;
    static const UINT code_page = GetConsoleOutputCP();
    std::atexit([] { SetConsoleOutputCP(code_page); });
    SetConsoleOutputCP(CP_UTF8);
    HANDLE errors = GetStdHandle(STD_ERROR_HANDLE);
    if (DWORD mode = 0; GetConsoleMode(errors, &mode) != 0)
        SetConsoleMode(errors, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

bool is_terminal(std::FILE* stream) {
    DWORD mode = 0;
    // NOLINTNEXTLINE(performance-no-int-to-ptr)
    return GetConsoleMode(reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream))), &mode) != 0;
}

std::string program_path() {
    std::string path(32'768, '\0');
    path.resize(GetModuleFileNameA(nullptr, path.data(), static_cast<DWORD>(path.size())));
    return path;
}

std::string user_data_folder() {
    const char* folder = std::getenv("APPDATA");
    return folder != nullptr ? folder : "";
}

unsigned process_id() { return GetCurrentProcessId(); }

std::tm local_time(std::time_t time) {
    std::tm parts{};
    localtime_s(&parts, &time);
    return parts;
}

bool may_write(const std::string& path) { return _access(path.c_str(), W_OK) == 0; }

std::FILE* create_file(const std::string& path) { return open_stream(path, _O_WRONLY, "wb"); }

std::FILE* create_scratch_file() {
    // `tmpfile` would want the top of the drive, which only an administrator may write to.
    std::error_code ignored;
    const auto path = std::filesystem::temp_directory_path(ignored) /
                      fmt::format("sortie-{}-{}.tmp", process_id(), GetTickCount64());
    return open_stream(path.string(), _O_RDWR | _O_TEMPORARY, "w+b");
}

std::FILE* create_unnamed_file(const std::string& /*folder*/) { return nullptr; }

bool name_file(std::FILE* /*unnamed*/, const std::string& /*path*/) { return false; }

bool sync_file(std::FILE* file) { return std::fflush(file) == 0 && _commit(_fileno(file)) == 0; }

void sync_folder(const std::string& /*folder*/) {}  // `replace_file` writes through.

bool replace_file(const std::string& from, const std::string& to) {
    // A file cannot be replaced while anything reads it, as a virus scanner does for a moment.
    for (int tries = 0; tries < 50; ++tries, Sleep(20)) {
        if (MoveFileExA(from.c_str(), to.c_str(),
                        MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) != 0)
            return true;
        if (GetLastError() != ERROR_SHARING_VIOLATION && GetLastError() != ERROR_ACCESS_DENIED)
            break;
    }
    errno = GetLastError() == ERROR_PATH_NOT_FOUND ? ENOENT : EACCES;
    return false;
}

/// All that is in AppData is the user's alone.
bool create_private_folder(const std::string& path) { return mkdir(path.c_str()) == 0; }

std::string stamp_of(const std::string& path) {
    WIN32_FILE_ATTRIBUTE_DATA facts{};
    if (GetFileAttributesExA(path.c_str(), GetFileExInfoStandard, &facts) == 0) return "";
    return fmt::format("{} {} {} {} {}", facts.dwFileAttributes, facts.nFileSizeLow,
                       facts.ftCreationTime.dwLowDateTime, facts.ftLastWriteTime.dwHighDateTime,
                       facts.ftLastWriteTime.dwLowDateTime);
}

Hold try_lock(const std::string& folder) {
    // A named event lasts while any process has it open, and so never outlives its holder.
    std::error_code ignored;
    std::wstring path = std::filesystem::canonical(folder, ignored).generic_wstring();
    CharLowerW(path.data());
    const std::string name = fmt::format("sortie-folder-{}", std::hash<std::wstring>()(path));
    HANDLE event = path.empty() ? nullptr : CreateEventA(nullptr, TRUE, FALSE, name.c_str());
    if (event == nullptr) return std::make_shared<char>();
    const bool is_taken = GetLastError() == ERROR_ALREADY_EXISTS;
    Hold hold = closing(event);
    return is_taken ? nullptr : std::move(hold);
}

Hold hold_signals() {
    [[maybe_unused]] static const BOOL is_handled = SetConsoleCtrlHandler(wait_for_holders, TRUE);
    ++signal_holders;
    return {&signal_holders, [](std::atomic<int>* holders) { --*holders; }};
}

}  // namespace sortie::os
