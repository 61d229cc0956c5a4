#include "support/kills.hpp"

#include <array>
#include <chrono>
#include <csignal>
#include <cstring>
#include <stdexcept>
#include <string_view>
#include <thread>

#include <poll.h>
#include <sys/inotify.h>
#include <unistd.h>

namespace sortie::testing {
namespace {

/// A file that has no name yet is reported as `#INODE`.
bool is_half_written(std::string_view name) {
    return name.starts_with('#') || name.starts_with(".sortie-");
}

/// False if the folder stays quiet for a minute first.
bool await_writes(int watch, std::uint64_t writes) {
    pollfd news{watch, POLLIN, 0};
    std::array<char, 4096> bytes{};
    for (std::uint64_t begun = 0; begun < writes;) {
        if (poll(&news, 1, 60'000) != 1) return false;
        const ssize_t size = read(watch, bytes.data(), bytes.size());
        for (const char* at = bytes.data(); at - bytes.data() < size;) {
            inotify_event event{};
            std::memcpy(&event, at, sizeof event);
            if (event.len > 0 && is_half_written(at + sizeof event)) ++begun;
            at += sizeof event + event.len;
        }
    }
    return true;
}

}  // namespace

std::future<void> kill_in_a_write(const Process& process, const std::string& folder,
                                  std::uint64_t spared, Random& random) {
    // Polling the folder could miss a write, whose temporary file may last under a millisecond.
    const int watch = inotify_init1(IN_CLOEXEC);
    if (watch < 0 || inotify_add_watch(watch, folder.c_str(), IN_OPEN) < 0)
        throw std::runtime_error("cannot watch " + folder);
    const std::chrono::microseconds delay(random.below(3'000));
    return std::async(std::launch::async, [&process, watch, spared, delay] {
        const bool is_writing = await_writes(watch, spared + 1);
        std::this_thread::sleep_for(delay);
        process.send_signal(SIGKILL);
        close(watch);
        if (!is_writing) throw std::runtime_error("gave up waiting for a write");
    });
}

}  // namespace sortie::testing
