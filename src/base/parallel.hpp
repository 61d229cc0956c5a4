#pragma once

#include <cstddef>
#include <functional>

namespace sortie {

/// Those that this process may use. It is 1 where there are no threads.
unsigned core_count();

/// Calls `work(i)` for each `i` below `count`, on up to that many threads, of which the caller's is
/// one. The calls start in order.
void run_in_parallel(std::size_t count, unsigned threads,
                     const std::function<void(std::size_t)>& work);

}  // namespace sortie
