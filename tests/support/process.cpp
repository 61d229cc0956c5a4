#include "support/process.hpp"

#include <chrono>
#include <csignal>
#include <stdexcept>
#include <thread>

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

namespace sortie::testing {

std::string program() { return SORTIE_PROGRAM; }

Process::Process(Arguments command, const std::string& input, const std::string& display) {
    Arguments words{"env",
                    "-u",
                    "DISPLAY",
                    "-u",
                    "WAYLAND_DISPLAY",
                    "-u",
                    "XDG_RUNTIME_DIR",
                    "-u",
                    "SDL_VIDEODRIVER"};
    words.emplace_back("SDL_AUDIODRIVER=dummy");
    words.push_back("XDG_DATA_HOME=" + folder_.path("data"));
    if (!display.empty()) words.push_back("DISPLAY=" + display);
    std::move(command.begin(), command.end(), std::back_inserter(words));
    std::vector<char*> pointers;
    for (std::string& word : words) pointers.push_back(word.data());
    pointers.push_back(nullptr);

    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_addopen(&files, STDIN_FILENO, folder_.write("input", input).c_str(),
                                     O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, folder_.write("output", "").c_str(),
                                     O_WRONLY, 0);
    posix_spawn_file_actions_addopen(&files, STDERR_FILENO, folder_.write("errors", "").c_str(),
                                     O_WRONLY, 0);
    const int failure = posix_spawnp(&id_, "env", &files, nullptr, pointers.data(), environ);
    posix_spawn_file_actions_destroy(&files);
    if (failure != 0) throw std::runtime_error("cannot start a process");
}

Process::~Process() {
    if (id_ == 0) return;
    kill(id_, SIGTERM);
    wait();
}

void Process::send_signal(int signal) const { kill(id_, signal); }

int Process::wait() {
    int status = 0;
    waitpid(id_, &status, 0);
    id_ = 0;
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

Finished run_sortie(Arguments arguments, const std::string& input) {
    arguments.insert(arguments.begin(), program());
    Process process(std::move(arguments), input);
    const int status = process.wait();
    return {status, process.output(), process.errors()};
}

void wait_until(const std::string& what, const std::function<bool()>& is_true) {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(60);
    while (!is_true()) {
        if (std::chrono::steady_clock::now() > deadline)
            throw std::runtime_error("gave up waiting for " + what);
        std::this_thread::sleep_for(std::chrono::milliseconds(20));
    }
}

}  // namespace sortie::testing
