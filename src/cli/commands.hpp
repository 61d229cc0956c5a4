#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "core/result.hpp"

namespace sortie::cli {

enum class Exit : std::uint8_t { success = 0, fault = 1, wrong_command_line = 2 };

/// Writes the error to standard error.
Exit report(const Error& error);

struct PlayOptions {
    std::optional<std::string> pack;  ///< With neither this nor `load`, the player chooses.
    std::optional<std::string> encounter;
    std::optional<std::string> load;
    std::optional<std::string> save;
    std::uint64_t seed = 0;
    bool text = false;
};

Exit play(const PlayOptions& options);
Exit check(const std::string& pack, bool trace);
Exit replay(const std::string& path);

}  // namespace sortie::cli
