#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "ai/bots.hpp"
#include "api/run.hpp"
#include "lab/sim/run_simulator.hpp"
#include "lab/sim/study.hpp"
#include "lab/sim/sweep.hpp"

namespace sortie::lab {

/// Who plays the player's side.
struct PlayerChoice {
    ai::Bot bot = ai::Bot::greedy;
    std::optional<std::string> command;          ///< A program, in place of `bot`.
    std::chrono::milliseconds patience{10'000};  ///< For each action of that program's.
};

struct ExperimentRequest {
    std::string pack;
    std::optional<std::string> encounter;  ///< All of them in rotation, if none is named.
    Count battles = 0;                     ///< Or runs.
    /// Makes each game a whole run. All squads play in rotation, if none is named.
    std::optional<api::RunChoice> runs;
    std::uint64_t seed = 0;
    PlayerChoice contestant;
    std::vector<formats::Override> overrides;
    std::optional<Sweep> sweep;
    std::optional<std::string> against;
};

/// By variant, and then by encounter. Their seeds are 0.
template <class R>
struct Scenarios {
    std::vector<std::vector<typename R::Scenario>> all;
};

/// By variant, and then by squad.
struct RunSetups {
    std::vector<std::vector<RunSetup>> all;
};

/// A brief with its packs loaded.
struct Experiment {
    Study study;
    std::uint64_t seed = 0;
    PlayerChoice contestant;
    std::variant<Scenarios<grid::Rules>, Scenarios<gridless::Rules>, RunSetups> scenarios;
};

Result<Experiment> prepare(const ExperimentRequest& brief);

/// The same from packs that are already read. If there is a `before`, it is compared with `after`.
Result<Experiment> prepare(const ExperimentRequest& brief, const formats::Pack* before,
                           const formats::Pack& after);

}  // namespace sortie::lab
