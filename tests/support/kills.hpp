#pragma once

#include <cstdint>
#include <future>
#include <string>

#include "sortie/parts/random.hpp"
#include "support/process.hpp"

namespace sortie::testing {

/// Kills the process 0 to 3 ms after it is seen to begin a write in the folder, once it has begun
/// `spared` others. The future throws if that write never comes. Take it before `Process::wait`.
std::future<void> kill_in_a_write(const Process& process, const std::string& folder,
                                  std::uint64_t spared, Random& random);

}  // namespace sortie::testing
