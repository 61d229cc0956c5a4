#pragma once

#include <atomic>
#include <functional>
#include <optional>

#include "lab/sim/experiment.hpp"
#include "lab/sim/game.hpp"

namespace sortie::lab {

/// One game, and where it stands in the study.
struct PlayedGame {
    Count number = 0;  ///< From 1.
    std::size_t variant = 0;
    const EncounterMap& encounter;
    const GameRecord& record;
};

struct SimulationControl {
    Shard shard;
    unsigned threads = 1;  ///< With none, the caller's thread plays, and reports no progress.
    /// Set it from anywhere to end early. It is also set when a bot program fails.
    std::atomic<bool>& stop;
    /// Hears of each game in order, one call at a time, also of one that a bot program failed in.
    std::function<void(const PlayedGame&)> on_game = {};
    /// Called about ten times a second on the caller's thread, with the battles finished.
    std::function<void(Count done, Count all)> on_progress = {};
    /// Hears of the sums after each game has been played on every variant, as `on_game` does.
    std::function<void(const Results&)> on_round = {};
    /// The sums of the shard's first games, to go on from.
    const Results* resumed = nullptr;
};

/// Plays the study's game of this number, from 0, on one variant.
GameRecord play_game(const Experiment& experiment, std::size_t variant, Count game,
                     BotProgram* program, const std::atomic<bool>& stop,
                     bool keeps_battles = false);

/// Plays it again, to be watched: its one battle, or each of a run's.
Result<std::vector<AnyBattle>> battles_of(const Experiment& experiment, std::size_t variant,
                                          Count game, const std::atomic<bool>& stop);

/// Game `n` is played on every variant, with an encounter and seeds that depend on `n` and the
/// study's seed alone. So the results are the same for any number of threads or shards. Those that
/// are not complete cover the first games, with no gaps.
Results simulate(const Experiment& experiment, const SimulationControl& control);

}  // namespace sortie::lab
