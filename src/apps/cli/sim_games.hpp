#pragma once

#include <atomic>
#include <optional>
#include <string>

#include "apps/cli/commands.hpp"
#include "lab/sim/experiment.hpp"

// Saving a simulation's games, so that they can be watched. Each is played again from its seed.

namespace sortie::cli {

/// Makes the folder if need be, and says why a file could not be written in it.
std::optional<Error> prepare_folder(const std::string& folder);

/// Saves the battle of each finding's examples.
std::optional<Error> save_examples(const lab::Experiment& experiment, const lab::Results& results,
                                   const std::string& folder, const std::atomic<bool>& stop);

/// `sim --game`: saves every battle of that game, from 1, on each variant, and lists the files.
Exit save_one_game(const lab::Experiment& experiment, lab::Count game, const std::string& folder);

}  // namespace sortie::cli
