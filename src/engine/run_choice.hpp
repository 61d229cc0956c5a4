#pragma once

#include <optional>
#include <string>

namespace sortie {

/// How a run starts. What is left out is the pack's first squad, and its usual difficulty.
struct RunChoice {
    std::optional<std::string> squad;
    std::optional<std::string> difficulty;
};

}  // namespace sortie
