#pragma once

#include "engine/save.hpp"
#include "run/rules/run.hpp"

namespace sortie::run {

/// The whole run as JSON: its pack, its maps and convoy, and the battle that is being fought or
/// that lost it.
Result<std::string> save_text(const Run& run, Spacing spacing = Spacing::indented);
Result<std::string> save_text(const Run& run, LogCache& cache);

struct LoadedRun {
    Run run;
    std::string divergence;  ///< Of its battle, as in `LoadedBattle`.
};

Result<LoadedRun> read_run_save(const Node& save);
Result<LoadedRun> parse_run_save(std::string_view text);

}  // namespace sortie::run
