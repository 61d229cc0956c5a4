#include "base/parallel.hpp"

#include <algorithm>
#include <atomic>
#include <system_error>
#include <thread>
#include <vector>

namespace sortie {

unsigned core_count() { return std::max(std::thread::hardware_concurrency(), 1U); }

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
