#pragma once

#include "formats/save.hpp"
#include "run/run.hpp"

namespace sortie::formats {

/// The whole run as JSON: its pack, its maps and convoy, and the battle that is being fought or
/// that lost it.
Result<std::string> save_text(const run::Run& run, Spacing spacing = Spacing::indented);
Result<std::string> save_text(const run::Run& run, LogCache& cache);

struct LoadedRun {
    run::Run run;
    std::string divergence;  ///< Of its battle, as in `LoadedBattle`.
};

Result<LoadedRun> parse_run_save(std::string_view text);

using Loaded = std::variant<LoadedBattle, LoadedRun>;

/// A battle or a run, whichever it is.
Result<Loaded> parse_any_save(std::string_view text);
Result<Loaded> load_any_save(const std::string& path);

}  // namespace sortie::formats
