#pragma once

#include <cstdint>
#include <cstdlib>

namespace sortie::testing {

/// How many times to try something: `full` under `tools/soak`, which sets `SORTIE_SOAK`.
inline std::uint64_t effort(std::uint64_t quick, std::uint64_t full) {
    return std::getenv("SORTIE_SOAK") != nullptr ? full : quick;
}

}  // namespace sortie::testing
