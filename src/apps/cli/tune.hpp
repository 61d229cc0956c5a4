#pragma once

#include <optional>
#include <string>

#include "apps/cli/commands.hpp"
#include "lab/tune/tuning.hpp"

namespace sortie::cli {

struct TuneOptions {
    lab::TuneRequest request;      ///< If it has no targets, those of the pack are taken.
    std::optional<GameKind> kind;  ///< Takes only the pack's targets of this kind.
    unsigned threads = 0;          ///< 0 for one on each core.
    std::optional<lab::Shard> shard;
    std::optional<std::string> checkpoint;
    bool json = false;
    bool writes = false;
};

Exit tune(const TuneOptions& options);

/// Plays the targets of a pack that has no faults, and prints how it stands.
Exit check_targets(const std::string& pack, const Node& root);

}  // namespace sortie::cli
