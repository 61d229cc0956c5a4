#pragma once

#include <cstddef>
#include <functional>

namespace sortie {

/// Those that this process may use. It is 1 where there are no threads.
unsigned core_count();

/// Calls `work(thread)` on up to that many threads, and waits for them. The caller's is number 0,
/// and may be the only one, so the calls must share the work out among themselves.
void run_on_threads(std::size_t threads, const std::function<void(std::size_t)>& work);

}  // namespace sortie
