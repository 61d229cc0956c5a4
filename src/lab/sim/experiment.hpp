#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "engine/bots.hpp"
#include "engine/pack.hpp"
#include "engine/run_choice.hpp"
#include "lab/sim/game.hpp"
#include "lab/sim/study.hpp"
#include "lab/sim/sweep.hpp"

namespace sortie::lab {

/// Who plays the player's side.
struct PlayerChoice {
    Bot bot = Bot::greedy;
    std::optional<std::string> command;          ///< A program, in place of `bot`.
    std::chrono::milliseconds patience{10'000};  ///< For each action of that program's.
};

/// Who plays a run's layout that is studied alone.
struct Party : RunChoice {
    /// It has walked the map up to the layout's region or boss, and won each battle unhurt.
    bool is_seasoned = false;
};

struct ExperimentRequest {
    std::string pack;
    std::optional<std::string> encounter;  ///< Or a layout. By default, all in rotation.
    Count battles = 0;                     ///< Or runs.
    /// Makes each game a whole run. All squads play in rotation, if none is named.
    std::optional<RunChoice> runs;
    std::uint64_t seed = 0;
    PlayerChoice player;
    std::vector<Override> overrides;
    std::optional<Sweep> sweep;
    std::optional<std::string> against;
    std::optional<Sweep> second_sweep;  ///< Tried with each value of `sweep`.
    Party party;
};

/// A request with its packs loaded.
struct Experiment {
    Study study;
    std::uint64_t seed = 0;
    PlayerChoice player;
    std::vector<std::vector<Playable>> games;  ///< By variant, and then by encounter or squad.
};

Result<Experiment> prepare(const ExperimentRequest& request);

/// The same from packs that are already read. If there is a `before`, it is compared with `after`.
Result<Experiment> prepare(const ExperimentRequest& request, const Pack* before, const Pack& after);

}  // namespace sortie::lab
