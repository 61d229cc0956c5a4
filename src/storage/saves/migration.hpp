#pragma once

#include "storage/saves/pack_home.hpp"

// Version 0.1.0 kept one `run.json` in each home, with side files such as `run.replaced.json`, and
// in the browser one `battle.json`.

namespace sortie {

/// Moves each of those files into the store, unchanged. One from a newer version stays where it is.
void migrate(const PackHome& home);

/// `play PACK --run` kept a pack's run with the shipped games'. This brings such runs home.
void claim_migrated_runs(const PackHome& shipped, const PackHome& own, const Pack& pack);

}  // namespace sortie
