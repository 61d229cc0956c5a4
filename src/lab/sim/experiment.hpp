#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "ai/bots.hpp"
#include "api/run.hpp"
#include "lab/sim/expedition.hpp"
#include "lab/sim/study.hpp"
#include "lab/sim/sweep.hpp"

namespace sortie::lab {

/// Who plays the player's side.
struct Contestant {
    ai::Bot bot = ai::Bot::greedy;
    std::optional<std::string> command;          ///< A program, in place of `bot`.
    std::chrono::milliseconds patience{10'000};  ///< For each action of that program's.
};

struct Brief {
    std::string pack;
    std::optional<std::string> encounter;  ///< All of them in rotation, if none is named.
    Count battles = 0;                     ///< Or runs.
    /// Makes each game a whole run. All squads play in rotation, if none is named.
    std::optional<api::RunChoice> runs;
    std::uint64_t seed = 0;
    Contestant contestant;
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
struct Expeditions {
    std::vector<std::vector<Expedition>> all;
};

/// A brief with its packs loaded.
struct Experiment {
    Study study;
    std::uint64_t seed = 0;
    Contestant contestant;
    std::variant<Scenarios<grid::Rules>, Scenarios<gridless::Rules>, Expeditions> scenarios;
};

Result<Experiment> prepare(const Brief& brief);

/// The same from packs that are already read. If there is a `before`, it is compared with `after`.
Result<Experiment> prepare(const Brief& brief, const formats::Pack* before,
                           const formats::Pack& after);

}  // namespace sortie::lab
