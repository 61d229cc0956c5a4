#pragma once

#include <chrono>

namespace sortie::bench {

using Seconds = std::chrono::duration<double>;

template <class Work>
Seconds time_of(Work work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::steady_clock::now() - start;
}

}  // namespace sortie::bench
