#include <cstdio>
#include <string>

#include <windows.h>

// sortie.com, which a terminal prefers to sortie.exe. That one has no console, so that a double
// click opens none, and a terminal would not wait for it. This one runs it, and waits.

int main() {
    std::wstring program(32'768, L'\0');
    program.resize(GetModuleFileNameW(nullptr, program.data(), static_cast<DWORD>(program.size())));
    program.replace(program.size() - 3, 3, L"exe");
    STARTUPINFOW start{};
    start.cb = sizeof(start);
    start.dwFlags = STARTF_USESTDHANDLES;
    start.hStdInput = GetStdHandle(STD_INPUT_HANDLE);
    start.hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE);
    start.hStdError = GetStdHandle(STD_ERROR_HANDLE);
    PROCESS_INFORMATION process{};
    if (CreateProcessW(program.c_str(), GetCommandLineW(), nullptr, nullptr, TRUE, 0, nullptr,
                       nullptr, &start, &process) == 0) {
        std::fputs("sortie: error: sortie.exe is not beside sortie.com\n", stderr);
        return 1;
    }
    SetConsoleCtrlHandler(nullptr, TRUE);  // Ctrl-C is for the other to answer.
    WaitForSingleObject(process.hProcess, INFINITE);
    DWORD status = 1;
    GetExitCodeProcess(process.hProcess, &status);
    return static_cast<int>(status);
}
