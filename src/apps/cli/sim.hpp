#pragma once

#include <optional>
#include <string>
#include <vector>

#include "apps/cli/commands.hpp"
#include "lab/sim/experiment.hpp"

namespace sortie::cli {

/// Where results go.
struct Outputs {
    bool json = false;
    std::optional<std::string> report;
};

struct SimOptions {
    lab::ExperimentRequest request;
    unsigned threads = 0;  ///< 0 for one on each core.
    std::optional<lab::Shard> shard;
    Outputs outputs;
    std::optional<std::string> csv;
    std::optional<std::string> replay;
    std::optional<std::string> checkpoints;  ///< Their folder, if not the usual one.
    std::optional<std::string> games;        ///< The folder for the games to watch.
    std::optional<lab::Count> only_game;     ///< From 1. It is saved, and no other is played.
};

Exit sim(const SimOptions& options);
/// The same once the packs are loaded. It takes nothing from `options.request`.
Exit sim(const lab::Experiment& experiment, const SimOptions& options);

Exit merge(const std::vector<std::string>& paths, const Outputs& outputs);

}  // namespace sortie::cli
