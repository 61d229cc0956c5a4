#include "base/parallel.hpp"

#include <algorithm>
#include <atomic>
#include <system_error>
#include <thread>
#include <vector>

#ifdef __linux__
#include <sched.h>
#endif

namespace sortie {

unsigned core_count() {
#ifdef __linux__  // The standard call counts cores that this process may not use.
    if (cpu_set_t allowed; sched_getaffinity(0, sizeof(allowed), &allowed) == 0)
        return static_cast<unsigned>(CPU_COUNT(&allowed));
#endif
    return std::max(std::thread::hardware_concurrency(), 1U);
}

void run_in_parallel(std::size_t count, unsigned threads,
                     const std::function<void(std::size_t)>& work) {
    std::atomic<std::size_t> next = 0;
    const auto take_work = [&] {
        for (std::size_t i = next++; i < count; i = next++) work(i);
    };
    std::vector<std::thread> helpers;
    try {
        while (helpers.size() + 1 < std::min<std::size_t>(threads, count))
            helpers.emplace_back(take_work);
    } catch (const std::system_error&) {  // NOLINT(bugprone-empty-catch)
        // Fewer threads give the same result.
    }
    take_work();
    for (std::thread& helper : helpers) helper.join();
}

}  // namespace sortie
