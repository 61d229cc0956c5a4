#include "system/child.hpp"

#include <atomic>
#include <filesystem>
#include <mutex>

#include <fmt/core.h>
#include <windows.h>

namespace sortie::os {
namespace {

constexpr DWORD block_bytes = 16'384;

/// Our end of a pipe to the child. Only a named pipe can be waited on for a limited time.
class Pipe {
public:
    explicit Pipe(bool is_input) : is_input_(is_input) {
        static std::atomic<unsigned> pipes;
        const std::string name =
            fmt::format(R"(\\.\pipe\sortie-{}-{})", GetCurrentProcessId(), ++pipes);
        ours_ =
            CreateNamedPipeA(name.c_str(),
                             (is_input ? PIPE_ACCESS_OUTBOUND : PIPE_ACCESS_INBOUND) |
                                 FILE_FLAG_OVERLAPPED | FILE_FLAG_FIRST_PIPE_INSTANCE,
                             PIPE_REJECT_REMOTE_CLIENTS, 1, block_bytes, block_bytes, 0, nullptr);
        SECURITY_ATTRIBUTES inherited{sizeof(inherited), nullptr, TRUE};
        theirs = CreateFileA(name.c_str(), is_input ? GENERIC_READ : GENERIC_WRITE, 0, &inherited,
                             OPEN_EXISTING, 0, nullptr);
        request_.hEvent = CreateEventA(nullptr, TRUE, FALSE, nullptr);
    }
    ~Pipe() {
        DWORD count = 0;
        if (is_pending_ && CancelIoEx(ours_, &request_) != 0)
            GetOverlappedResult(ours_, &request_, &count, TRUE);
        CloseHandle(ours_);
        CloseHandle(request_.hEvent);
    }
    Pipe(const Pipe&) = delete;
    Pipe& operator=(const Pipe&) = delete;

    /// Starts to write these bytes or to read as many, unless it is still at that. Returns those
    /// that have passed, or nothing if the pipe is closed.
    std::optional<std::string_view> transfer(std::string_view bytes) {
        if (!is_pending_) {
            block_ = bytes.substr(0, block_bytes);
            const auto size = static_cast<DWORD>(block_.size());
            const BOOL is_done = is_input_
                                     ? WriteFile(ours_, block_.data(), size, nullptr, &request_)
                                     : ReadFile(ours_, block_.data(), size, nullptr, &request_);
            if (is_done == 0 && GetLastError() != ERROR_IO_PENDING) return std::nullopt;
        }
        is_pending_ = WaitForSingleObject(request_.hEvent, 20) == WAIT_TIMEOUT;
        DWORD count = 0;
        if (!is_pending_ && GetOverlappedResult(ours_, &request_, &count, FALSE) == 0)
            return std::nullopt;
        return std::string_view(block_).substr(0, count);
    }

    HANDLE theirs = nullptr;  ///< To be closed once the child has it.

private:
    bool is_input_;
    bool is_pending_ = false;
    HANDLE ours_ = nullptr;
    OVERLAPPED request_{};
    std::string block_;
};

}  // namespace

struct Child::Handles {
    std::unique_ptr<Pipe> input = std::make_unique<Pipe>(true);
    std::unique_ptr<Pipe> output = std::make_unique<Pipe>(false);
    HANDLE job = CreateJobObjectA(nullptr, nullptr);
    PROCESS_INFORMATION process{};
};

Child::Child(const std::string& command) {
    // Another thread's child must not inherit these pipes.
    static std::mutex one_at_a_time;
    const std::lock_guard lock(one_at_a_time);
    handles_ = std::make_unique<Handles>();
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
    SetInformationJobObject(handles_->job, JobObjectExtendedLimitInformation, &limits,
                            sizeof(limits));

    // The shell knows what opens a script. A file's name reaches it in a variable, where none of
    // its characters means anything.
    std::error_code ignored;
    const bool is_file = std::filesystem::is_regular_file(command, ignored);
    if (is_file) SetEnvironmentVariableW(L"SORTIE_BOT", std::filesystem::absolute(command).c_str());
    std::string shell(MAX_PATH, '\0');
    shell.resize(GetSystemDirectoryA(shell.data(), MAX_PATH));
    std::string line = fmt::format(R"("{}\cmd.exe" /d /s /c "{}")", shell,
                                   is_file ? R"("%SORTIE_BOT%")" : command);
    STARTUPINFOA start{};
    start.cb = sizeof(start);
    start.dwFlags = STARTF_USESTDHANDLES;
    start.hStdInput = handles_->input->theirs;
    start.hStdOutput = handles_->output->theirs;
    start.hStdError = GetStdHandle(STD_ERROR_HANDLE);
    if (CreateProcessA(nullptr, line.data(), nullptr, nullptr, TRUE,
                       CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP, nullptr, nullptr, &start,
                       &handles_->process) == 0) {
        start_error_ = {static_cast<int>(GetLastError()), std::system_category()};
    } else {
        AssignProcessToJobObject(handles_->job, handles_->process.hProcess);
        ResumeThread(handles_->process.hThread);
    }
    CloseHandle(start.hStdInput);
    CloseHandle(start.hStdOutput);
}

Child::~Child() {
    handles_->input.reset();
    handles_->output.reset();
    if (!start_error_) await_exit();
    for (HANDLE each : {handles_->job, handles_->process.hThread, handles_->process.hProcess})
        CloseHandle(each);
}

bool Child::send(std::string_view& bytes) {
    const auto sent = handles_->input->transfer(bytes);
    if (sent) bytes.remove_prefix(sent->size());
    return sent.has_value();
}

bool Child::receive(std::string& bytes) {
    static const std::string room(block_bytes, '\0');
    const auto got = handles_->output->transfer(room);
    if (got) bytes += *got;
    return got.has_value();
}

std::optional<std::string> Child::await_exit() const {
    DWORD status = 0;
    if (WaitForSingleObject(handles_->process.hProcess, 1'000) != WAIT_OBJECT_0 ||
        GetExitCodeProcess(handles_->process.hProcess, &status) == 0)
        return std::nullopt;
    return fmt::format("exited with status {}", status);
}

}  // namespace sortie::os
