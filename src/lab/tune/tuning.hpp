#pragma once

#include <functional>
#include <string>
#include <vector>

#include "engine/targets.hpp"
#include "lab/sim/sweep.hpp"
#include "lab/tune/playtester.hpp"
#include "lab/tune/search/influence.hpp"
#include "lab/tune/search/search.hpp"

namespace sortie::lab {

struct TuneRequest {
    enum class Task : std::uint8_t {
        tune,
        rank,     ///< Only finds the values that matter, in the games of the first target.
        measure,  ///< Only measures the pack as it is.
    };

    std::string pack;  ///< As messages name it.
    std::vector<BalanceTarget> targets;
    Task task = Task::tune;
    std::vector<Sweep> vary = {};  ///< If there is none, it chooses the values that matter most.
    Overrides fixed = {};          ///< Replaced before anything is played.
    std::uint64_t seed = 0;
    Count games = 0;  ///< The most for one setting and series, or 0 for what the targets need.
    SearchLimits limits = {};
};

struct Tuning {
    TuningGoals goals;
    std::vector<Measurement> before;  ///< Of the pack as it is, on the fresh seeds.
    std::vector<Parameter> ranked;    ///< Those that `influences` count among.
    std::vector<Influence> influences;
    std::vector<Parameter> varied;
    SearchResult search;
    Count games = 0;
    bool is_complete = false;

    bool is_met() const {
        return !search.suggestions.empty() && all_hold(search.suggestions.front().measurements);
    }
};

/// The result depends on the request and on `root`, the table of a pack that has no faults, and on
/// nothing else. `on_stage` hears what is being done.
Result<Tuning> tune(const TuneRequest& request, const Node& root, const PlayControl& control,
                    const std::function<void(const std::string&)>& on_stage = {});

/// Two tunings may share a `GameLog` only if this is the same.
std::uint64_t log_key(const TuneRequest& request, const Node& root);

}  // namespace sortie::lab
