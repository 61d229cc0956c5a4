#include "base/parallel.hpp"

#include <algorithm>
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

void run_on_threads(std::size_t threads, const std::function<void(std::size_t)>& work) {
    std::vector<std::thread> helpers;
    try {
        while (helpers.size() + 1 < threads) helpers.emplace_back(work, helpers.size() + 1);
    } catch (const std::system_error&) {  // NOLINT(bugprone-empty-catch)
        // Fewer threads give the same result.
    }
    work(0);
    for (std::thread& helper : helpers) helper.join();
}

}  // namespace sortie
